package dev.judge.input;

import java.util.List;

/**
 * What a kit or a shape read from one input.
 *
 * @param text the input in canonical form
 * @param groups the repeated parts, inner ones first; several may share one count, as the rows of a
 *     grid do
 * @param references the values that number something, such as vertices
 */
public record Recording(
    String text, List<Reading> readings, List<Group> groups, List<Reference> references) {
  /** The most that are taken apart: a reading takes over a hundred bytes, and the heap is small. */
  public static final int MOST_VALUES = 700_000;

  /**
   * The items of one repeat. There are {@code per} of them for each that the reading at index
   * {@code count} counts, give or take a fixed number, as a tree has one edge less than vertices.
   */
  public record Group(int count, int per, List<Span> items) {}

  /** The readings from index {@code from} up to, but without, {@code to}. */
  public record Span(int from, int to) {}

  /**
   * A reading that names one of the things that {@code count} counts; the first is {@code base}.
   */
  public record Reference(int reading, int count, int base) {}
}
