package dev.judge.cli.classwork;

import dev.judge.cli.terminal.Console;
import dev.judge.cli.terminal.Progress;
import dev.judge.grade.Roster;
import dev.judge.grade.Row;
import dev.judge.model.SubmissionResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.report.Json;
import dev.judge.report.ResultJson;
import dev.judge.submit.Submit;
import dev.judge.text.Message;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One run of {@code grade}. It prints each result as it comes, and then what the class shares. */
public final class Grading {
  private final Console console;
  private final List<Problem> problems;
  private final Roster roster;
  private final Map<String, Submit> submits;
  private final int jobs;
  private final List<ClassMistakes> mistakes;
  private final @Nullable SimilarPrograms similar;
  private final Map<Verdict, Integer> tally = new EnumMap<>(Verdict.class);

  /** Without {@code submits}, the programs are only compared. */
  public Grading(
      Console console,
      List<Problem> problems,
      Roster roster,
      Map<String, Submit> submits,
      int jobs,
      boolean withMistakes,
      @Nullable SimilarPrograms similar) {
    this.console = console;
    this.problems = problems;
    this.roster = roster;
    this.submits = submits;
    this.jobs = jobs;
    this.similar = similar;
    mistakes =
        withMistakes
            ? submits.values().stream().map(submit -> new ClassMistakes(submit, jobs)).toList()
            : List.of();
    long unnamed =
        roster.rows().stream()
            .filter(row -> row.problems().size() > 1 && row.source().isPresent())
            .count();
    if (unnamed > 0 && !submits.isEmpty()) {
      console.notice(Message.of("classwork.guessedProblems", unnamed));
    }
  }

  public void printTable(BiConsumer<Row, SubmissionResult> toFiles, boolean advertisePage) {
    if (submits.isEmpty()) {
      collectUnjudged();
    } else {
      GradeScreen screen = new GradeScreen(console.out(), console.style(), roster.rows(), problems);
      screen.header();
      judge(toFiles.andThen(screen::row));
      screen.summary(tally);
    }
    for (ClassMistakes each : mistakes) {
      console.out().println();
      console.out().flush();
      each.print(console);
    }
    if (similar != null) {
      if (!submits.isEmpty()) {
        console.out().println();
      }
      similar.print(console, advertisePage);
    }
  }

  public void printJson(BiConsumer<Row, SubmissionResult> toFiles, boolean listProblems) {
    Json.document(
        console.out(),
        out -> {
          ResultJson fields = new ResultJson(out, console.language());
          BiConsumer<Row, SubmissionResult> each =
              (row, result) ->
                  out.object(
                      () -> {
                        out.schema().put("student", row.student());
                        fields.submission(result);
                      });
          out.put("problem", problems.size() == 1 ? problems.get(0).id() : null);
          if (listProblems) {
            out.array("problems", () -> problems.forEach(problem -> out.item(problem.id())));
          }
          out.array(
              "results",
              submits.isEmpty() ? this::collectUnjudged : () -> judge(toFiles.andThen(each)));
          if (!mistakes.isEmpty()) {
            out.array(
                "mistakes", () -> mistakes.forEach(own -> own.addTo(out, console.language())));
          }
          if (similar != null) {
            similar.addTo(out);
          }
        });
  }

  /** Gives the last notices, and says whether every row was judged. */
  public boolean finish() {
    Integer unjudged = tally.get(Verdict.JE);
    if (unjudged != null) {
      console.notice(Message.of("command.unjudged", unjudged));
      return false;
    }
    submits.values().forEach(submit -> submit.jury().notes().forEach(console::notice));
    return true;
  }

  private void collectUnjudged() {
    for (Row row : roster.rows()) {
      if (similar != null) {
        similar.add(row.problems().size() == 1 ? row.problems().get(0) : null, row);
      }
    }
  }

  private void judge(BiConsumer<Row, SubmissionResult> receiver) {
    try (Progress progress =
        new Progress(console, Message.of("command.grading"), roster.rows().size())) {
      roster.judge(
          submits,
          jobs,
          (row, results) -> {
            for (SubmissionResult result : results) {
              tally.merge(result.verdict(), 1, Integer::sum);
              receiver.accept(row, result);
              mistakes.forEach(each -> each.add(row, result));
              if (similar != null) {
                similar.add(result.setting().problem(), row);
              }
            }
            progress.wipe();
            console.out().flush();
            progress.step();
          });
    }
  }
}
