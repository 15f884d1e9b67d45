package dev.judge.cli.screen;

import dev.judge.cli.terminal.Columns;
import dev.judge.cli.terminal.Style;
import dev.judge.model.Excerpt;
import dev.judge.model.SourceLine;
import dev.judge.text.Message;
import dev.judge.text.Printable;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;

/** Prints labelled pieces of input and output, escaped and cut to fit a screen. */
public record Blocks(PrintWriter out, Style style) {
  private static final int LABEL = 10;
  private static final int WIDTH = 68;
  private static final int MESSAGE_WIDTH = 400;
  private static final int DIALOGUE_LINES = 10;

  /** All lines on one. */
  public void inline(String label, String text) {
    String joined =
        text.lines()
            .limit(WIDTH)
            .map(Printable::line)
            .collect(Collectors.joining(style.glyph(" ⏎ ", " / ")));
    row(label, text.isEmpty() ? nothing() : Columns.cut(joined, WIDTH));
  }

  /** The first lines, one below the other. */
  public void head(String label, String text, int most) {
    window(label, text, 0, most);
  }

  /** The last lines. */
  public void tail(String label, String text, int most) {
    window(label, text, (int) Math.max(0, text.lines().count() - most), most);
  }

  /** One line that shows the neighbourhood of line {@code line}, counted from 1. */
  public void near(String label, Excerpt excerpt, int line) {
    List<String> lines = excerpt.text().lines().toList();
    int first = Math.min(line, lines.size()) - 2;
    if (line > lines.size() && excerpt.truncated()) {
      row(label, style.dim(style.say("screen.tooLong")));
    } else if (first < 2) {
      inline(label, excerpt.text());
    } else {
      String from = style.say("screen.fromLine", first + 1) + " ";
      inline(
          label, from + String.join("\n", lines.subList(first, Math.min(lines.size(), first + 6))));
    }
  }

  /** The last lines of a dialogue, under a reminder of who says which. */
  public void dialogue(String lines) {
    row(style.say("dialogue.label"), style.dim(style.say("dialogue.legend")));
    tail("", lines, DIALOGUE_LINES);
  }

  /** The fact that decided a verdict. */
  public void message(Message message) {
    message(style.say(message));
  }

  public void message(String message) {
    out.println("  " + Columns.cut(style.plain(Printable.line(message)), MESSAGE_WIDTH));
  }

  /** A line of source under its file name and number. */
  public void place(SourceLine place) {
    out.println(
        "  "
            + style.bold(Printable.line(place.file()) + ":" + place.line())
            + "  "
            + Columns.cut(Printable.line(place.text().strip()), WIDTH));
  }

  private void window(String label, String text, int skipped, int most) {
    List<String> lines = text.lines().toList();
    if (lines.isEmpty()) {
      row(label, nothing());
    }
    int end = Math.min(lines.size(), skipped + most);
    if (skipped > 0) {
      row(label, style.dim("..."));
    }
    for (int i = skipped; i < end; i++) {
      row(
          i == 0 ? label : "",
          Columns.cut(Printable.line(lines.get(i).replace("\t", "  ")), WIDTH + 20));
    }
    if (end < lines.size()) {
      row("", style.dim("..."));
    }
  }

  private String nothing() {
    return style.dim(style.say("screen.nothing"));
  }

  private void row(String label, String text) {
    out.println("  " + style.dim(Columns.pad(label, LABEL)) + text);
  }
}
