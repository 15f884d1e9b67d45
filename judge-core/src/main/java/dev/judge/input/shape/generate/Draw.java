package dev.judge.input.shape.generate;

import dev.judge.input.IllegalInputException;
import dev.judge.input.shape.model.Field;
import dev.judge.input.shape.model.Layout;
import dev.judge.input.shape.model.Part;
import dev.judge.input.shape.model.Range;
import dev.judge.input.shape.model.Type;
import dev.judge.input.shape.read.Column;
import dev.judge.input.shape.read.Numerals;
import dev.judge.input.shape.read.Walk;
import dev.judge.kit.Dice;
import dev.judge.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One attempt at an input: its values, in the order that the shape reads them. */
final class Draw extends Walk {
  private static final int MOST_VALUES = 1_200_000;

  private final Dice dice;
  private final long reach;
  private final boolean large;
  private final Style[] styles;
  private final long[] salts;
  private final int[] turns;

  /** By slot: whether the field counts or numbers something, and so sets the input's size. */
  private final boolean[] sizes;

  /** The values in their order. They get their texts once no rule can change them any more. */
  private final List<Cell> written = new ArrayList<>();

  private final List<List<Cell>> cells = new ArrayList<>();
  private final Map<String, List<String>> alphabets = new HashMap<>();
  private int lines;
  private long drawn;
  private long planned = 1;

  /**
   * @param reach how far above their least the sizes may be
   * @param large whether the sizes go as far as that
   */
  Draw(Layout layout, Dice dice, List<Style> offered, long reach, boolean large) {
    super(layout);
    this.dice = dice;
    this.reach = reach;
    this.large = large;
    this.styles = new Style[layout.slots()];
    this.salts = new long[layout.slots()];
    this.turns = new int[layout.slots()];
    this.sizes = new boolean[layout.slots()];
    for (int slot = 0; slot < layout.slots(); slot++) {
      styles[slot] = dice.pick(offered);
      salts[slot] = dice.bits();
      cells.add(new ArrayList<>());
      sizes[slot] |= layout.isSize(slot);
      Layout.Numbering numbering = layout.numbering(slot);
      if (numbering != null && layout.isCollected(slot) && (salts[slot] & 12) != 0) {
        sizes[numbering.count()] = true;
      }
    }
  }

  /** Throws {@link IllegalInputException} if early values leave no room for later ones. */
  List<String> values() {
    walk();
    List<Cell> all = new ArrayList<>();
    for (Cell cell : written) {
      Type.Word type = cell.wordType;
      all.addAll(type == null ? List.of(cell) : cell.letters);
      if (type != null && !type.length().isExact()) {
        int length = cell.letters.size() - type.head().size();
        all.add(all.size() - length, new Cell(length, length, length, List.of()));
      }
    }
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        return all.get(index).text();
      }

      @Override
      public int size() {
        return all.size();
      }
    };
  }

  @Override
  protected int lineNumber() {
    return lines;
  }

  @Override
  protected void line(Part.Line line) {
    lines++;
    for (Field field : line.fields()) {
      if (field.size() == null) {
        value(field);
        continue;
      }
      long outer = scope[0];
      int length = items(field.size());
      for (int index = 0; index < length; index++) {
        scope[0] = index + 1L;
        value(field);
      }
      scope[0] = outer;
    }
  }

  @Override
  protected int command(Part.Commands commands) {
    int index = dice.between(0, commands.forms().size() - 1);
    written.add(Cell.fixed(commands.words().get(index)));
    return index;
  }

  @Override
  protected void repeat(Part.Repeat repeat) {
    int times = items(repeat.times());
    long outer = planned;
    planned *= Math.max(1, times);
    for (int index = 0; index < times; index++) {
      item(repeat, index);
    }
    planned = outer;
  }

  @Override
  protected void rule(Part.Rule rule, List<Column> columns) {
    List<List<Cell>> named = new ArrayList<>();
    for (Column column : columns) {
      List<Cell> all = cells.get(column.field().slot());
      named.add(all.subList(all.size() - column.size(), all.size()));
      require(column.size() == columns.get(0).size());
    }
    if (rule.property().form().isGraph()) {
      new Edges(layout, rule, scope, dice).put(named.get(0), named.get(1));
    } else if (!named.get(0).isEmpty()) {
      new Repair(layout, rule, scope, dice).apply(named, columns.get(0));
    }
  }

  private int items(Range range) {
    int length = length(range);
    if (!range.isExact()) {
      written.add(Cell.fixed(Integer.toString(length)));
    }
    return length;
  }

  private int length(Range range) {
    long max = range.max().in(scope);
    long length = range.isExact() ? max : size(range.min().in(scope), max);
    require(length >= 0 && length <= MOST_VALUES / planned);
    return (int) length;
  }

  private long size(long min, long max) {
    require(min <= max);
    long top = max - min > reach || max - min < 0 ? min + reach : max;
    if (large) {
      return dice.chance(70) ? top : Style.between(dice, min + (top - min) / 2, top);
    }
    return Math.max(
        Style.between(dice, min, top), dice.chance(50) ? Style.between(dice, min, top) : min);
  }

  private void value(Field field) {
    require(++drawn <= MOST_VALUES);
    int slot = field.slot();
    Type type = field.type();
    Cell cell;
    if (type instanceof Type.Whole whole) {
      long min = whole.range().min().in(scope);
      long max = whole.range().max().in(scope);
      cell = sizes[slot] ? new Cell(size(min, max), min, max, List.of()) : number(slot, min, max);
    } else if (type instanceof Type.From from) {
      cell = number(slot, 0, column(from.source().slot()).size() - 1L);
    } else if (type instanceof Type.OneOf oneOf) {
      cell =
          new Cell(
              dice.between(0, oneOf.words().size() - 1),
              0,
              oneOf.words().size() - 1L,
              oneOf.words());
    } else if (type instanceof Type.Decimal decimal) {
      cell = Cell.fixed(decimal(slot, decimal));
    } else {
      cell = word(slot, (Type.Word) type);
    }
    if (!(type instanceof Type.OneOf one && one.words().size() == 1)) {
      written.add(cell);
    }
    keep(field, cell.number, null);
    if (layout.isCollected(slot)) {
      cells.get(slot).add(cell);
    }
  }

  /** Vertices and indices are of little use if all are the same, so they mostly spread. */
  private Cell number(int slot, long min, long max) {
    require(min <= max);
    Style style = layout.numbering(slot) != null && dice.chance(60) ? Style.UNIFORM : styles[slot];
    return new Cell(style.draw(dice, min, max, salts[slot], turns[slot]++), min, max, List.of());
  }

  private Cell word(int slot, Type.Word type) {
    Cell word = Cell.fixed("");
    word.wordType = type;
    word.letters = new ArrayList<>();
    type.head().forEach(alphabet -> word.letters.add(letter(slot, alphabet)));
    int length = length(type.length());
    drawn += length;
    require(drawn <= MOST_VALUES);
    boolean spaceFits = false;
    for (int index = 0; index < length; index++) {
      Cell letter = letter(slot, type.alphabet());
      if (type.isText() && letter.max > 0) {
        // The space is the first letter of its alphabet, and stands only between words.
        boolean space = spaceFits && index < length - 1 && dice.chance(25);
        letter.number = space ? 0 : Math.max(1, letter.number);
        spaceFits = !space;
      }
      word.letters.add(letter);
    }
    return word;
  }

  /** A style that keeps to low values uses a few letters, but not always the same ones. */
  private Cell letter(int slot, String alphabet) {
    List<String> letters =
        alphabets.computeIfAbsent(
            alphabet, all -> all.codePoints().mapToObj(Character::toString).toList());
    int last = letters.size() - 1;
    long index = styles[slot].draw(dice, 0, last, salts[slot], turns[slot]++ % letters.size());
    long shift = (salts[slot] & 16) == 0 ? 0 : salts[slot] >>> 40;
    return new Cell((index + shift) % letters.size(), 0, last, letters);
  }

  /** The style picks the digits or, if they are too many, the place within the range. */
  private String decimal(int slot, Type.Decimal type) {
    BigDecimal span = type.max().subtract(type.min());
    int places =
        dice.chance(50)
            ? dice.between(0, Math.min(1, type.maxPlaces()))
            : dice.between(0, type.maxPlaces());
    BigDecimal limit = BigDecimal.TEN.pow(18);
    BigDecimal low = type.min().movePointRight(places).setScale(0, RoundingMode.CEILING);
    BigDecimal high = type.max().movePointRight(places).setScale(0, RoundingMode.FLOOR);
    boolean wide = low.abs().max(high.abs()).compareTo(limit) > 0;
    boolean low64 = styles[slot] == Style.TINY || styles[slot] == Style.LOW || dice.chance(30);
    long min = low.max(limit.negate()).min(limit).longValue();
    long max = high.min(limit).max(limit.negate()).longValue();
    if (min <= max && (!wide || low64)) {
      return Numerals.fitted(BigDecimal.valueOf(number(slot, min, max).number, places), type);
    }
    BigDecimal share = BigDecimal.valueOf(number(slot, 0, limit.longValue()).number, 18);
    return Numerals.fitted(type.min().add(span.multiply(share)), type);
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new IllegalInputException(1, 1, Message.of("shape.misfit"));
    }
  }
}
