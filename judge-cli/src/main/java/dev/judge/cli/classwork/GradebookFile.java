package dev.judge.cli.classwork;

import dev.judge.files.NaturalOrder;
import dev.judge.model.Score;
import dev.judge.model.SubmissionResult;
import dev.judge.model.Verdict;
import dev.judge.report.Gradebook;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The gradebook of {@code grade}: each student's best points for each problem. */
public final class GradebookFile implements AutoCloseable {
  /** What a problem is worth if it has no highest score of its own. */
  private static final BigDecimal FULL = BigDecimal.valueOf(100);

  private final OutputFile file;
  private final List<String> problems;
  private final Map<String, List<@Nullable BigDecimal>> best = new TreeMap<>(NaturalOrder::compare);

  public GradebookFile(Path file, List<String> problems) {
    this.file = new OutputFile(file, "csv", "student,total,");
    this.problems = problems;
  }

  /** The judge's own failure is no grade, so it leaves the cell empty. */
  public void add(String student, SubmissionResult result) {
    List<@Nullable BigDecimal> row =
        best.computeIfAbsent(
            student, first -> new ArrayList<>(Collections.nCopies(problems.size(), null)));
    int column = problems.indexOf(result.setting().problem());
    BigDecimal earlier = row.get(column);
    if (result.verdict() != Verdict.JE) {
      row.set(column, earlier == null ? points(result) : earlier.max(points(result)));
    }
  }

  private static BigDecimal points(SubmissionResult result) {
    Score score = result.score();
    BigDecimal max = score == null ? null : score.max();
    return Gradebook.points(
        max == null || max.signum() <= 0 ? FULL : max,
        Gradebook.share(result.verdict(), score == null ? null : score.points(), max));
  }

  public void finish() {
    List<Gradebook.Row> rows = new ArrayList<>();
    best.forEach((student, points) -> rows.add(new Gradebook.Row(student, points)));
    file.write(new Gradebook(problems, rows)::writeTo);
    file.finish();
  }

  @Override
  public void close() {
    file.close();
  }
}
