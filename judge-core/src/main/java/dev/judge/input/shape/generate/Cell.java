package dev.judge.input.shape.generate;

import dev.judge.input.shape.model.Type;
import dev.judge.input.shape.read.Numerals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One drawn value, which a rule may still change. A word has a cell for each letter. */
final class Cell {
  final long min;
  final long max;

  /** What the numbers stand for; empty if they stand for themselves. */
  List<String> options;

  /** Null unless it is a word. */
  Type.@Nullable Word wordType;

  List<Cell> letters = List.of();
  long number;

  /** Whether a rule has settled this value, so that later rules change others. */
  boolean pinned;

  Cell(long number, long min, long max, List<String> options) {
    this.number = number;
    this.min = min;
    this.max = max;
    this.options = options;
  }

  static Cell fixed(String text) {
    return new Cell(0, 0, 0, List.of(text));
  }

  Cell copy() {
    Cell copy = new Cell(number, min, max, options);
    copy.become(this);
    return copy;
  }

  void become(Cell other) {
    number = other.number;
    options = other.options;
    letters = other.letters;
  }

  String text() {
    if (letters.isEmpty()) {
      return options.isEmpty() ? Long.toString(number) : options.get((int) number);
    }
    StringBuilder word = new StringBuilder();
    letters.forEach(letter -> word.append(letter.text()));
    return word.toString();
  }

  /** Does nothing if the cell cannot have that text. */
  void set(String text) {
    if (options.contains(text)) {
      number = options.indexOf(text);
    } else if (options.isEmpty() && Numerals.isLong(text, 0, text.length())) {
      number = Long.parseLong(text);
    }
  }
}
