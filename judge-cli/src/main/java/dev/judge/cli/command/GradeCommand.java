package dev.judge.cli.command;

import dev.judge.cli.classwork.FeedbackFolder;
import dev.judge.cli.classwork.Grading;
import dev.judge.cli.classwork.OutputFile;
import dev.judge.cli.classwork.SimilarPrograms;
import dev.judge.cli.option.CheckOptions;
import dev.judge.cli.option.JudgingOptions;
import dev.judge.cli.option.JuryOptions;
import dev.judge.cli.option.Ranges;
import dev.judge.cli.option.ShrinkOptions;
import dev.judge.grade.Roster;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.StopRule;
import dev.judge.model.BadInputException;
import dev.judge.model.Source;
import dev.judge.problem.Problem;
import dev.judge.submit.Submit;
import dev.judge.submit.SubmitPlan;
import dev.judge.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    footer = {
      "  judge grade snake submissions.zip --csv grades.csv --reports feedback",
      "  judge grade --problem knight --problem snake class.zip --gradebook grades.csv",
      "  judge grade ./tests homework/ --mistakes --side-by-side pairs.html"
    })
final class GradeCommand extends ProblemCommand {
  /** After {@code --problem}, the class may be the only parameter, and so the first. */
  @Parameters(index = "1", arity = "0..1", hideParamSyntax = true, paramLabel = "DIR|ZIP")
  @Nullable String submissions;

  @Option(names = "--problem", paramLabel = "PROBLEM", hideParamSyntax = true)
  List<String> moreProblems = new ArrayList<>();

  @Option(names = "--json")
  boolean json;

  @Mixin GradeFiles files;

  @Option(names = "--mistakes", order = 1)
  boolean mistakes;

  @Option(names = "--similarity", order = 2)
  boolean similarity;

  @Option(names = "--similarity-only", order = 3)
  boolean similarityOnly;

  @Option(names = "--side-by-side", paramLabel = "FILE", order = 4)
  @Nullable String sideBySide;

  @Option(names = "--student-depth", paramLabel = "N", order = 5)
  @Nullable Integer studentDepth;

  @Option(names = "--random", paramLabel = "N", order = 6)
  @Nullable Integer random;

  @Mixin ShrinkOptions shrinking;
  @Mixin JuryOptions juryOptions;
  @Mixin JudgingOptions judging;
  @Mixin CheckOptions checks;

  @Override
  int run(Session session) {
    checks.applyTo(session.problems(), session.console());
    JudgeOptions options = judging.options();
    SubmitPlan plan = plan();
    if (studentDepth != null) {
      Ranges.whole("--student-depth", studentDepth, 0, 10);
    }
    if (similarityOnly && (mistakes || files.names().stream().anyMatch(Objects::nonNull))) {
      throw BadInputException.of("classwork.needsJudging");
    }
    List<Problem> problems = problems(session);
    List<String> ids = problems.stream().map(Problem::id).toList();
    Path top = session.path(Objects.requireNonNullElse(submissions, problemName));
    Predicate<Path> isOutput = outputs(session, top);
    Engine engine =
        similarityOnly ? session.engine(judging) : session.engineForOthersCode(judging.noSandbox);
    if (options.language() != null) {
      // A wrong id is the teacher's mistake, and must not become every student's CE.
      engine.languages().choose(Source.of("any", new byte[0]), options.language());
    }
    Map<String, Submit> submits = new LinkedHashMap<>();
    try (OutputFile page =
        sideBySide == null
            ? null
            : new OutputFile(session.output(sideBySide), "html", "<!doctype html>")) {
      for (Problem problem : similarityOnly ? List.<Problem>of() : problems) {
        submits.put(problem.id(), new Submit(engine, problem, options.withJobs(1), plan));
      }
      Roster roster = Roster.of(top, engine, isOutput, studentDepth, problems);
      roster.notices().forEach(session.console()::notice);
      SimilarPrograms similar =
          similarity || similarityOnly || page != null ? new SimilarPrograms(ids, options) : null;
      Grading grading =
          new Grading(
              session.console(), problems, roster, submits, options.jobs(), mistakes, similar);
      files.write(
          session,
          top,
          problems,
          toFiles -> {
            if (json) {
              grading.printJson(toFiles, !moreProblems.isEmpty());
            } else {
              grading.printTable(toFiles, page == null);
            }
          });
      if (similar != null && page != null) {
        similar.write(page, session.style().lang());
      }
      return grading.finish() ? ExitCode.OK : ExitCode.JUDGE_ERROR;
    } finally {
      submits.values().forEach(Submit::close);
    }
  }

  private SubmitPlan plan() {
    Duration shrinkTime = shrinking.time();
    return new SubmitPlan(
        SubmitPlan.DEFAULT_SEED,
        random == null ? null : (int) Ranges.whole("--random", random, 0, 100_000),
        StopRule.TALLY,
        json || mistakes || files.reports != null ? shrinkTime : Duration.ZERO);
  }

  private List<Problem> problems(Session session) {
    List<String> names = new ArrayList<>(moreProblems);
    if (submissions != null) {
      names.add(0, problemName);
    }
    if (names.isEmpty()) {
      throw BadInputException.of(
          "option.seeHelp", Message.of("option.missing", "DIR|ZIP"), spec.qualifiedName());
    }
    if (names.size() > 1 && (juryOptions.areGiven() || checks.namePrograms())) {
      throw BadInputException.of("classwork.forOneProblem");
    }
    Map<String, Problem> problems = new LinkedHashMap<>();
    for (String name : names) {
      Problem problem = juryOptions.addTo(session.problem(name, trustKit), session.console());
      if (problems.put(problem.id(), similarityOnly ? problem : session.timed(problem, judging))
          != null) {
        throw BadInputException.of("classwork.sameProblem", problem.id());
      }
    }
    return List.copyOf(problems.values());
  }

  /** What this run writes, and the feedback of earlier ones, is no student's work. */
  private Predicate<Path> outputs(Session session, Path top) {
    Set<Path> taken = new HashSet<>(Set.of(FeedbackFolder.real(top)));
    List<@Nullable String> outputs = new ArrayList<>(files.names());
    outputs.add(sideBySide);
    for (String output : outputs) {
      if (output != null && !taken.add(FeedbackFolder.real(session.path(output)))) {
        throw BadInputException.of("command.namedTwice", output);
      }
    }
    return path -> taken.contains(path) || FeedbackFolder.isOne(path);
  }
}
