package dev.judge.cli.classwork;

import dev.judge.model.Score;
import dev.judge.model.Size;
import dev.judge.model.SubmissionResult;
import dev.judge.problem.Problem;
import dev.judge.problem.Scoring;
import dev.judge.problem.TestGroup;
import dev.judge.report.Csv;
import dev.judge.text.Printable;
import dev.judge.text.UiLanguage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The CSV file of {@code grade}. It replaces an earlier one only once it has every row. */
public final class GradeSheet implements AutoCloseable {
  private static final List<String> COLUMNS =
      List.of(
          "file",
          "verdict",
          "passed",
          "total",
          "timeMs",
          "memoryKb",
          "student",
          "reason",
          "score",
          "maxScore");

  private final UiLanguage language;
  private final OutputFile file;
  private final Csv csv;
  private final List<String> groups;
  private final boolean several;

  /** Each group of a scored problem gets a column. Of several problems, the id gets one instead. */
  public GradeSheet(Path file, UiLanguage language, List<Problem> problems) {
    several = problems.size() > 1;
    Scoring scoring = problems.size() == 1 ? problems.get(0).scoring() : null;
    groups =
        scoring == null ? List.of() : scoring.listedGroups().stream().map(TestGroup::name).toList();
    this.language = language;
    Stream<String> more =
        several ? Stream.of("problem") : groups.stream().map(group -> "score:" + group);
    this.file = new OutputFile(file, "csv", "file,verdict,");
    csv =
        this.file.open(
            out -> new Csv(out, Stream.concat(COLUMNS.stream(), more).toArray(String[]::new)));
  }

  public void add(String student, SubmissionResult result) {
    Score score = result.score();
    List<@Nullable Object> cells =
        new ArrayList<>(
            Arrays.asList(
                result.setting().source(),
                result.verdict(),
                result.passed(),
                result.total(),
                result.time().map(Duration::toMillis).orElse(null),
                result.memory().map(Size::kilobytes).orElse(null),
                student,
                Printable.line(result.reason().in(language)),
                score == null ? null : score.points(),
                score == null ? null : score.max()));
    for (int i = 0; i < groups.size(); i++) {
      cells.add(score == null || score.groups().isEmpty() ? null : score.groups().get(i).points());
    }
    if (several) {
      cells.add(result.setting().problem());
    }
    file.write(out -> csv.row(cells.toArray()));
  }

  public void finish() {
    file.finish();
  }

  @Override
  public void close() {
    file.close();
  }
}
