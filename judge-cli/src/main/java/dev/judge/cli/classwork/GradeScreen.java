package dev.judge.cli.classwork;

import dev.judge.cli.terminal.Columns;
import dev.judge.cli.terminal.Style;
import dev.judge.grade.Row;
import dev.judge.model.Limits;
import dev.judge.model.Size;
import dev.judge.model.SubmissionResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.text.Printable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The table of a class. Its widths are known beforehand, so it is printed row by row. */
public final class GradeScreen {
  private static final int WIDEST_NAME = 48;
  private static final int WIDEST_REASON = 100;
  private static final int PROBLEM = 1;
  private static final int VERDICT = 3;

  private final PrintWriter out;
  private final Style style;
  private final List<String> titles;
  private final int[] widths;
  private final long students;
  private final int rows;
  private final boolean several;

  public GradeScreen(PrintWriter out, Style style, List<Row> rows, List<Problem> problems) {
    this.out = out;
    this.style = style;
    boolean scored = problems.stream().anyMatch(problem -> problem.scoring() != null);
    several = problems.size() > 1;
    titles =
        new ArrayList<>(
            List.of(
                style.say(scored ? "scoring.gradeColumns" : "screen.gradeColumns").split(" ", -1)));
    titles.add(PROBLEM, style.say("classwork.problemColumn"));
    widths =
        new int[] {
          widest(rows, Row::student),
          widest(problems, Problem::id),
          widest(rows, Row::file),
          7,
          7,
          8,
          7,
          0
        };
    Arrays.setAll(widths, i -> Math.max(widths[i], Columns.width(titles.get(i))));
    students = rows.stream().map(Row::student).distinct().count();
    this.rows = rows.size();
  }

  /** A longer name is not cut: it pushes its own row aside. */
  private static <T> int widest(List<T> rows, Function<T, String> name) {
    return rows.stream()
        .mapToInt(row -> Math.min(WIDEST_NAME, Columns.width(shown(name.apply(row)))))
        .max()
        .orElse(0);
  }

  private static String shown(String text) {
    return Printable.line(text).replace("\t", "\\t");
  }

  public void header() {
    out.println(style.bold(line(titles, UnaryOperator.identity())));
    out.flush();
  }

  public void row(Row row, SubmissionResult result) {
    out.println(
        line(
            List.of(
                shown(row.student()),
                shown(result.setting().problem()),
                shown(row.file()),
                result.verdict().name(),
                result.score() == null
                    ? result.passed() + "/" + result.total()
                    : result.score().shown(),
                result.time().map(Limits::seconds).orElse("-"),
                result.memory().map(Size::toString).orElse("-"),
                Columns.cut(style.plain(shown(style.say(result.reason()))), WIDEST_REASON)),
            result.verdict() == Verdict.AC ? style::good : style::bad));
  }

  public void summary(Map<Verdict, Integer> tally) {
    StringJoiner verdicts = new StringJoiner(", ");
    tally.forEach((verdict, count) -> verdicts.add(style.say("screen.tally", count, verdict)));
    out.println();
    out.println(
        style.say(
            rows == students ? "screen.students" : "screen.studentsAndFiles",
            students,
            verdicts,
            rows));
  }

  private String line(List<String> cells, UnaryOperator<String> paintVerdict) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String cell = Columns.pad(cells.get(i), widths[i]) + "  ";
      if (i != PROBLEM || several) {
        line.append(i == VERDICT ? paintVerdict.apply(cell) : cell);
      }
    }
    return line.toString().stripTrailing();
  }
}
