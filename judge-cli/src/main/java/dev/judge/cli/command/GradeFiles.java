package dev.judge.cli.command;

import dev.judge.cli.classwork.FeedbackFolder;
import dev.judge.cli.classwork.GradeSheet;
import dev.judge.cli.classwork.GradebookFile;
import dev.judge.cli.option.JunitOption;
import dev.judge.grade.Row;
import dev.judge.model.SubmissionResult;
import dev.judge.problem.Problem;
import dev.judge.report.JunitXml;
import dev.judge.text.UiLanguage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code grade} that write verdicts to files, and the writing. */
final class GradeFiles {
  @Option(names = "--csv", paramLabel = "FILE")
  @Nullable String csv;

  @Option(names = "--gradebook", paramLabel = "FILE")
  @Nullable String gradebook;

  @Option(names = "--reports", paramLabel = "DIR")
  @Nullable String reports;

  @Mixin JunitOption junit;

  /** As they were typed; null where one was not asked for. */
  List<@Nullable String> names() {
    return Arrays.asList(csv, gradebook, junit.file, reports);
  }

  /** Opens the files, lets {@code grading} add to them, and finishes them if it ends well. */
  void write(
      Session session,
      Path top,
      List<Problem> problems,
      Consumer<BiConsumer<Row, SubmissionResult>> grading) {
    UiLanguage language = session.style().lang();
    FeedbackFolder feedback =
        reports == null
            ? null
            : new FeedbackFolder(session.output(reports), top, problems, language);
    try (JunitXml xml = junit.open(session::output, language);
        GradeSheet sheet =
            csv == null ? null : new GradeSheet(session.output(csv), language, problems);
        GradebookFile book =
            gradebook == null
                ? null
                : new GradebookFile(
                    session.output(gradebook), problems.stream().map(Problem::id).toList())) {
      grading.accept(
          (row, result) -> {
            if (sheet != null) {
              sheet.add(row.student(), result);
            }
            if (book != null) {
              book.add(row.person(), result);
            }
            if (feedback != null) {
              feedback.add(row.student(), result);
            }
            if (xml != null) {
              xml.addCase(result);
            }
          });
      if (sheet != null) {
        sheet.finish();
      }
      if (book != null) {
        book.finish();
      }
      if (feedback != null) {
        feedback.finish();
      }
      if (xml != null) {
        xml.finish();
      }
    }
  }
}
