package dev.judge.cli.classwork;

import dev.judge.cli.terminal.Columns;
import dev.judge.cli.terminal.Style;
import dev.judge.similarity.Similarity;
import dev.judge.text.Printable;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The likeliest copies among the programs for one problem. */
public record SimilarityScreen(PrintWriter out, Style style) {
  private static final int MOST_PAIRS = 15;

  /** The problem is null for programs whose problem is not known. */
  public void pairs(@Nullable String problem, List<Similarity.Pair> pairs) {
    out.println(
        style.bold(
            problem == null
                ? style.say("classwork.similarUnplaced")
                : style.say("classwork.similarIn", Printable.line(problem))));
    if (pairs.isEmpty()) {
      out.println("  " + style.say("classwork.noPairs"));
      return;
    }
    Columns.table(pairs.stream().limit(MOST_PAIRS).map(SimilarityScreen::cells).toList())
        .forEach(line -> out.println("  " + line));
    if (pairs.size() > MOST_PAIRS) {
      out.println("  " + style.dim(style.say("classwork.morePairs")));
    }
  }

  private static List<String> cells(Similarity.Pair pair) {
    String percent = pair.percent() + "%";
    return List.of(
        " ".repeat(4 - percent.length()) + percent,
        Printable.line(pair.a().source().name()),
        Printable.line(pair.b().source().name()));
  }
}
