package dev.judge.cli.command;

import dev.judge.cli.option.CheckOptions;
import dev.judge.cli.option.JudgingOptions;
import dev.judge.cli.option.JuryOptions;
import dev.judge.cli.option.Ranges;
import dev.judge.cli.option.SaveOption;
import dev.judge.cli.option.SeedOption;
import dev.judge.cli.option.ShrinkOptions;
import dev.judge.cli.screen.ResultScreen;
import dev.judge.cli.terminal.Console;
import dev.judge.cli.terminal.StatusLine;
import dev.judge.format.testlib.TestlibHeader;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.model.Counterexample;
import dev.judge.model.Lazy;
import dev.judge.model.Source;
import dev.judge.model.StressResult;
import dev.judge.problem.Problem;
import dev.judge.problem.SelfTests;
import dev.judge.report.Json;
import dev.judge.report.ResultJson;
import dev.judge.stress.Stress;
import dev.judge.stress.StressPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    footer = {
      "  judge stress snake Main.java",
      "  judge stress castle Main.java --runs 100000 --save tests",
      "  judge stress ./tests Main.java --reference Slow.java",
      "  judge stress ./tests Main.java --generator gen.py --reference Slow.java"
    })
final class StressCommand extends ProblemCommand {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);

  @Parameters(index = "1", paramLabel = "FILE")
  String file;

  @Option(names = "--runs", paramLabel = "N")
  @Nullable Long runs;

  @Option(names = "--seconds", paramLabel = "S")
  @Nullable Double seconds;

  @Mixin SaveOption save;

  @Option(names = "--generator", paramLabel = "FILE")
  @Nullable String generator;

  @Option(names = "--json")
  boolean json;

  @Mixin SeedOption seed;
  @Mixin ShrinkOptions shrinking;
  @Mixin JuryOptions juryOptions;
  @Mixin JudgingOptions judging;

  @Mixin CheckOptions checks;

  @Override
  int run(Session session) {
    checks.applyTo(session.problems(), session.console());
    Console console = session.console();
    JudgeOptions options = judging.options();
    long count = runs == null ? Long.MAX_VALUE : Ranges.whole("--runs", runs, 1, Long.MAX_VALUE);
    Duration time =
        seconds != null
            ? Ranges.seconds("--seconds", seconds, 604_800)
            : runs == null ? DEFAULT_TIME : null;
    Duration shrinkTime = shrinking.time();
    Problem problem =
        session.timed(juryOptions.addTo(problem(session), session.console()), judging);
    Source source = session.program(file);
    Source generatorSource =
        generator == null
            ? null
            : TestlibHeader.read(session.path(generator), TestlibHeader.around(problem.folder()));

    // A package's accepted solution must not vouch for itself.
    Supplier<SelfTests> own = problem.selfTests();
    problem =
        problem.with(
            problem.jury().with(null, generatorSource, null),
            new Lazy<>(() -> own.get().without(session.path(file))));
    session.jury(problem, options, !judging.noSandbox).requireReference();
    StressPlan plan = new StressPlan(seed.draw(console), count, time, shrinkTime);
    Engine engine = session.engine(judging);
    Path finds = save.folder == null ? null : session.output(save.folder);
    StressResult result;
    try (StatusLine status = new StatusLine(console)) {
      long start = System.nanoTime();
      result =
          Stress.hunt(
              engine,
              problem,
              options,
              plan,
              source,
              done ->
                  status.show(
                      () ->
                          session
                              .style()
                              .say(
                                  ResultScreen.rate(
                                      done, Duration.ofNanos(System.nanoTime() - start)))));
    }
    report(session, problem, result, finds);
    return ExitCode.of(result.verdict());
  }

  /**
   * The find is shown before it is saved, so that a folder that cannot be written loses nothing.
   */
  private void report(Session session, Problem problem, StressResult result, @Nullable Path finds) {
    Console console = session.console();
    Counterexample found = result.counterexample();
    if (json) {
      Json.document(
          console.out(), out -> new ResultJson(out, session.style().lang()).stress(result));
    } else {
      Optional<String> rerun =
          found == null
              ? Optional.empty()
              : RerunHint.command(
                  spec.commandLine().getParseResult(), session.engine(judging), problem, found);
      new ResultScreen(console.out(), session.style(), problem).stress(result, rerun.orElse(null));
    }
    if (found != null && finds != null) {
      SaveOption.keep(found, finds, console);
    }
  }
}
