package dev.judge.input.shape.read;

import dev.judge.input.IllegalInputException;
import dev.judge.input.Reading;
import dev.judge.input.Reading.Kind;
import dev.judge.input.Recording;
import dev.judge.input.Recording.Group;
import dev.judge.input.Recording.Reference;
import dev.judge.input.Recording.Span;
import dev.judge.input.shape.model.Field;
import dev.judge.input.shape.model.Layout;
import dev.judge.input.shape.model.Part;
import dev.judge.input.shape.model.Range;
import dev.judge.input.shape.model.Type;
import dev.judge.model.BadInputException;
import dev.judge.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Builds an input from a list of values, each of which it first moves into its bounds. Every letter
 * is a value, and so is a length that the input does not state, such as that of a word. That lets
 * the shrinker drop letters, a grid's columns and uncounted lines as it drops counted items.
 */
public final class ValueWalk extends Walk {
  /** The most items of one repeat or array. */
  static final int MOST_VALUES = 100_000_000;

  private static final List<String> DIGITS =
      "0123456789".chars().mapToObj(Character::toString).toList();
  private static final int NONE = -1;

  private final List<String> values;
  private final StringBuilder text = new StringBuilder();
  private final List<Reading> readings = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private final List<Reference> references = new ArrayList<>();
  private final Map<String, List<String>> alphabets = new HashMap<>();

  /** By slot: the index of the field's latest reading, and of the count of its items. */
  private final int[] readingOf;

  private final int[] countOf;
  private int currentCount = NONE;
  private int line = 1;
  private final boolean records;

  /** How many values are used up. */
  private int taken;

  private ValueWalk(Layout layout, List<String> values, boolean records) {
    super(layout);
    this.records = records;
    this.values = values;
    this.readingOf = new int[layout.slots()];
    this.countOf = new int[layout.slots()];
  }

  /** Throws {@link IllegalInputException} if the values run out or break a rule. */
  public static Recording record(Layout layout, List<String> values) {
    if (values.size() > Recording.MOST_VALUES) {
      throw BadInputException.of("shape.tooManyValues", Recording.MOST_VALUES);
    }
    ValueWalk walk = new ValueWalk(layout, values, true);
    walk.walk();
    return new Recording(walk.text.toString(), walk.readings, walk.groups, walk.references);
  }

  /** The text of {@link #record} alone, for any number of values. */
  public static String text(Layout layout, List<String> values) {
    ValueWalk walk = new ValueWalk(layout, values, false);
    walk.walk();
    return walk.text.toString();
  }

  private <T> void note(List<T> list, T entry) {
    if (records) {
      list.add(entry);
    }
  }

  @Override
  protected int lineNumber() {
    return line;
  }

  @Override
  protected void line(Part.Line part) {
    for (Field field : part.fields()) {
      if (field.size() == null) {
        value(field);
      } else {
        long outer = scope[0];
        items(
            field.name(),
            field.size(),
            index -> {
              scope[0] = index + 1L;
              value(field);
            });
        scope[0] = outer;
      }
    }
    text.append('\n');
    line++;
  }

  @Override
  protected int command(Part.Commands commands) {
    return choice("command", commands.words());
  }

  @Override
  protected void repeat(Part.Repeat repeat) {
    String last = repeat.terminator() + "\n";
    items(
        "lines",
        repeat.times(),
        index -> {
          int start = text.length();
          item(repeat, index);
          int end = Math.min(text.length(), start + last.length());
          // Such an item would be taken for the end, or not be seen at all.
          require(
              repeat.times().isExact()
                  || (end > start && !text.substring(start, end).equals(last)));
        });
    if (!repeat.terminator().isEmpty()) {
      text.append(last);
      line++;
    }
  }

  private void items(String name, Range length, IntConsumer item) {
    int count = taken;
    int per = 1;
    long size;
    if (length.isExact()) {
      Layout.Multiple multiple = Layout.Multiple.of(length.max()).orElse(null);
      count = multiple == null ? NONE : readingOf[multiple.count()];
      per = multiple == null ? 1 : multiple.per();
      size = length.max().in(scope);
    } else {
      size = number(name, Kind.COUNT, length.min().in(scope), length.max().in(scope));
    }
    require(size >= 0 && size <= MOST_VALUES);
    int outerCount = currentCount;
    currentCount = count;
    List<Span> spans = new ArrayList<>();
    for (int index = 0; index < size; index++) {
      int from = taken;
      item.accept(index);
      note(spans, new Span(from, taken));
    }
    currentCount = outerCount;
    if (count != NONE) {
      note(groups, new Group(count, per, spans));
    }
  }

  private void value(Field field) {
    Type type = field.type();
    int slot = field.slot();
    int index = taken;
    readingOf[slot] = index;
    countOf[slot] = currentCount;
    if (type instanceof Type.Whole whole) {
      Kind kind = layout.isCount(slot) ? Kind.COUNT : Kind.NUMBER;
      Range range = whole.range();
      long number = number(field.name(), kind, range.min().in(scope), range.max().in(scope));
      Layout.Numbering numbering = layout.numbering(slot);
      if (numbering != null && kind == Kind.NUMBER) {
        note(references, new Reference(index, readingOf[numbering.count()], numbering.base()));
      }
      keep(field, number, null);
      write(Long.toString(number));
    } else if (type instanceof Type.From from) {
      Column source = column(from.source().slot());
      int place = (int) number(field.name(), Kind.NUMBER, 0, source.size() - 1L);
      if (countOf[from.source().slot()] != NONE) {
        note(references, new Reference(index, countOf[from.source().slot()], 0));
      }
      keep(field, place, source.text(place));
      write(source.text(place));
    } else {
      String word = word(field);
      keep(field, 0, word);
      write(word);
    }
  }

  private String word(Field field) {
    if (field.type() instanceof Type.OneOf oneOf) {
      List<String> words = oneOf.words();
      return words.get(words.size() == 1 ? 0 : choice(field.name(), words));
    }
    if (field.type() instanceof Type.Decimal decimal) {
      String given = next();
      require(Numerals.places(given) >= 0);
      String number = Numerals.fitted(new BigDecimal(given), decimal);
      int length = number.length();
      note(readings, new Reading(field.name(), Kind.WORD, length, 1, length, DIGITS, number, line));
      return number;
    }
    Type.Word type = (Type.Word) field.type();
    StringBuilder word = new StringBuilder();
    type.head().forEach(alphabet -> word.append(letter(field, alphabet)));
    items(field.name(), type.length(), index -> word.append(letter(field, type.alphabet())));
    String whole = word.toString();
    require(whole.equals(whole.strip()));
    return whole;
  }

  private String letter(Field field, String alphabet) {
    List<String> letters =
        alphabets.computeIfAbsent(
            alphabet, all -> all.codePoints().mapToObj(Character::toString).toList());
    return letters.get(choice(field.name(), letters));
  }

  private int choice(String name, List<String> options) {
    int index = Math.max(0, options.indexOf(next()));
    note(
        readings,
        new Reading(
            name, Kind.CHOICE, index, 0, options.size() - 1L, options, options.get(index), line));
    return index;
  }

  private long number(String name, Kind kind, long min, long max) {
    require(min <= max);
    String given = next();
    long asked;
    try {
      asked = Long.parseLong(given);
    } catch (NumberFormatException e) {
      throw misfit();
    }
    long value = Math.max(min, Math.min(max, asked));
    // Recordings of one input share their texts.
    String written = Long.toString(value);
    note(
        readings,
        new Reading(
            name, kind, value, min, max, List.of(), written.equals(given) ? given : written, line));
    return value;
  }

  private String next() {
    require(taken < values.size());
    return values.get(taken++);
  }

  private void write(String word) {
    if (!word.isEmpty() && !text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append(' ');
    }
    text.append(word);
  }

  private void require(boolean holds) {
    if (!holds) {
      throw misfit();
    }
  }

  private IllegalInputException misfit() {
    return new IllegalInputException(line, 1, Message.of("shape.misfit"));
  }
}
