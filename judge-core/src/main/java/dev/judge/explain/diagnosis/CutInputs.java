package dev.judge.explain.diagnosis;

import dev.judge.input.IllegalInputException;
import dev.judge.input.InputFormat;
import dev.judge.input.Reading;
import dev.judge.input.Recording;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.text.Message;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Smaller copies of one input, in which all its large sizes are cut by the same factor. The sizes
 * are its counts and the lengths of its words or, where all those are small, its numbers.
 */
final class CutInputs implements Ladder {
  /** A larger input is not held in memory to be taken apart. */
  private static final int MOST_BYTES = 4 << 20;

  private static final int SMALLEST_SIZE = 8;

  /** A size that is this many times below the largest stays as it is. */
  private static final int MINOR = 10;

  private final InputFormat format;

  private final Recording whole;
  private final Set<Integer> sizes;
  private final Reading largest;

  private CutInputs(InputFormat format, Recording whole, SortedSet<Integer> sizes) {
    this.format = format;
    this.whole = whole;
    this.sizes = sizes;
    largest =
        sizes.stream()
            .map(whole.readings()::get)
            .max(Comparator.comparingLong(Reading::value))
            .orElseThrow();
  }

  /** Nothing if the format does not read the input, or if it has no size to cut. */
  static Optional<Ladder> of(InputFormat format, Content input) {
    if (input.size() > MOST_BYTES) {
      return Optional.empty();
    }
    try {
      Recording whole = format.recording(input.text());
      if (whole.readings().size() > Recording.MOST_VALUES) {
        return Optional.empty();
      }
      SortedSet<Integer> sizes = sizes(whole);
      return sizes.isEmpty() ? Optional.empty() : Optional.of(new CutInputs(format, whole, sizes));
    } catch (IllegalInputException | BadInputException e) {
      return Optional.empty();
    }
  }

  private static SortedSet<Integer> sizes(Recording whole) {
    List<Reading> readings = whole.readings();
    SortedSet<Integer> sizes =
        large(readings, kind -> kind == Reading.Kind.COUNT || kind == Reading.Kind.WORD);
    if (sizes.isEmpty()) {
      return large(readings, kind -> kind == Reading.Kind.NUMBER);
    }
    // The number of cases stays, since cutting it as well would count their growth twice.
    TreeSet<Integer> counts = new TreeSet<>(sizes);
    counts.removeIf(index -> readings.get(index).kind() != Reading.Kind.COUNT);
    for (Recording.Group group : whole.groups()) {
      if (group.items().stream()
          .anyMatch(item -> !counts.subSet(item.from(), item.to()).isEmpty())) {
        sizes.remove(group.count());
      }
    }
    // A word's length is often given just ahead of it.
    for (int index : List.copyOf(sizes)) {
      Reading word = readings.get(index);
      for (int ahead = Math.max(0, index - 3);
          word.kind() == Reading.Kind.WORD && ahead < index;
          ahead++) {
        if (readings.get(ahead).kind() == Reading.Kind.NUMBER
            && readings.get(ahead).value() == word.value()) {
          sizes.add(ahead);
        }
      }
    }
    return sizes;
  }

  private static SortedSet<Integer> large(List<Reading> readings, Predicate<Reading.Kind> kinds) {
    long most =
        readings.stream()
            .filter(each -> kinds.test(each.kind()))
            .mapToLong(Reading::value)
            .max()
            .orElse(0);
    return IntStream.range(0, most < SMALLEST_SIZE ? 0 : readings.size())
        .filter(
            index ->
                kinds.test(readings.get(index).kind())
                    && readings.get(index).value() > most / MINOR)
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
  public long top() {
    return largest.value();
  }

  @Override
  public Message describeTop() {
    return Message.of(
        largest.kind() == Reading.Kind.WORD
            ? "diagnosis.sizeOfWord"
            : largest.kind() == Reading.Kind.COUNT
                ? "diagnosis.sizeByCount"
                : "diagnosis.sizeByNumber",
        Ladder.grouped(top()));
  }

  @Override
  public boolean isUniform() {
    return true;
  }

  @Override
  public Optional<Rung> near(long size, long above, long below) {
    if (size <= above || size >= below) {
      return Optional.empty();
    }
    List<Reading> readings = whole.readings();
    double factor = (double) size / top();
    BitSet dropped = new BitSet();
    for (Recording.Group group : whole.groups()) {
      if (sizes.contains(group.count())) {
        group.items().stream()
            .skip(cut(readings.get(group.count()), factor))
            .forEach(item -> dropped.set(item.from(), item.to()));
      }
    }
    List<String> values = new ArrayList<>();
    for (int i = dropped.nextClearBit(0); i < readings.size(); i = dropped.nextClearBit(i + 1)) {
      Reading reading = readings.get(i);
      values.add(sizes.contains(i) ? reading.textOf(cut(reading, factor)) : reading.text());
    }
    try {
      return Optional.of(new Rung(size, Content.of(format.clamped(values).text())));
    } catch (IllegalInputException e) {
      return Optional.empty();
    }
  }

  private static long cut(Reading size, double factor) {
    return Math.min(size.value(), Math.max(1, Math.round(size.value() * factor)));
  }
}
