package dev.judge.cli.command;

import dev.judge.cli.option.CheckOptions;
import dev.judge.cli.option.JudgingOptions;
import dev.judge.cli.option.JunitOption;
import dev.judge.cli.option.JuryOptions;
import dev.judge.cli.option.Ranges;
import dev.judge.cli.option.SaveOption;
import dev.judge.cli.option.ShrinkOptions;
import dev.judge.cli.screen.ResultScreen;
import dev.judge.cli.terminal.Console;
import dev.judge.cli.terminal.FileWatch;
import dev.judge.cli.terminal.GithubActions;
import dev.judge.cli.terminal.StatusLine;
import dev.judge.cli.terminal.Style;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.StopRule;
import dev.judge.judging.TestListener;
import dev.judge.model.Source;
import dev.judge.model.SourceLine;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.report.Json;
import dev.judge.report.JunitXml;
import dev.judge.report.ResultJson;
import dev.judge.submit.Submit;
import dev.judge.submit.SubmitPlan;
import dev.judge.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    footer = {
      "  judge submit knight examples/Knight.java",
      "  judge submit 3190 Main.java --watch",
      "  judge submit ./tests Main.java --all --json"
    })
final class SubmitCommand extends ProblemCommand {
  @Parameters(index = "1", paramLabel = "FILE")
  String file;

  @Option(names = "--all")
  boolean all;

  @Option(names = "--watch")
  boolean watch;

  @Option(names = "--json")
  boolean json;

  @Option(names = "--random", paramLabel = "N")
  @Nullable Integer random;

  @Option(names = "--seed", paramLabel = "N")
  long seed = SubmitPlan.DEFAULT_SEED;

  @Mixin SaveOption save;
  @Mixin JunitOption junit;
  @Mixin ShrinkOptions shrinking;
  @Mixin JuryOptions juryOptions;
  @Mixin JudgingOptions judging;

  @Mixin CheckOptions checks;

  @Override
  int run(Session session) {
    checks.applyTo(session.problems(), session.console());
    JudgeOptions options = judging.options();
    SubmitPlan plan =
        new SubmitPlan(
            seed,
            random == null ? null : (int) Ranges.whole("--random", random, 0, 100_000),
            all ? StopRule.ALL : StopRule.FIRST_FAILURE,
            shrinking.time());
    Problem problem =
        session.timed(juryOptions.addTo(problem(session), session.console()), judging);
    Source source = watch ? session.source(file) : session.program(file);
    Engine engine = session.engine(judging);
    try (Submit submit = new Submit(engine, problem, options, plan)) {
      int exitCode = judge(session, submit, problem, source);
      FileWatch saves = new FileWatch(session.path(file), source, session.console());
      while (watch && !session.console().out().checkError()) {
        submit.expect(engine.languageOf(source, problem, options));
        Optional<Source> saved = saves.next();
        if (saved.isEmpty()) {
          break;
        }
        exitCode = judge(session, submit, problem, saved.get());
      }
      return exitCode;
    }
  }

  private int judge(Session session, Submit submit, Problem problem, Source source) {
    Style style = session.style();
    try (JunitXml report = junit.open(session::output, style.lang())) {
      SubmissionResult result;
      try (StatusLine status = new StatusLine(session.console())) {
        status.show(() -> style.say("command.compiling"));
        result = submit.judge(source, new LiveTests(status, style));
      }
      // The verdict comes first, so that a full disk costs only the report.
      show(session, submit, problem, result);
      if (report != null) {
        report.addSuite(result);
        report.finish();
      }
      return ExitCode.of(result.verdict());
    }
  }

  private void show(Session session, Submit submit, Problem problem, SubmissionResult result) {
    Console console = session.console();
    Style style = session.style();
    if (json) {
      Json.document(console.out(), out -> new ResultJson(out, style.lang()).submission(result));
    } else {
      Optional<String> rerun =
          Optional.ofNullable(result.counterexample())
              .flatMap(
                  found ->
                      RerunHint.command(
                          spec.commandLine().getParseResult(),
                          session.engine(judging),
                          problem,
                          found));
      new ResultScreen(console.out(), style, problem).submission(result, rerun.orElse(null));
    }
    console.out().flush();
    if (result.counterexample() != null && save.folder != null) {
      SaveOption.keep(result.counterexample(), session.output(save.folder), console);
    } else if (result.verdict() == Verdict.WA
        && !json
        && !shrinking.time().isZero()
        && !submit.jury().hasReference()
        && !problem.hasDialogue()
        && !problem.jury().kitWithheld()) {
      console.notice(Message.of("command.wantsReference"));
    }
    if (junit.file != null && result.verdict() != Verdict.AC) {
      GithubActions.annotations(console, json)
          .ifPresent(
              annotations ->
                  annotations.error(
                      session.path(file),
                      result.place().map(SourceLine::line).orElse(0),
                      problem.id() + ": " + result.verdict(),
                      style.say(result.reason())));
    }
    if (json && result.verdict() == Verdict.JE) {
      console.notice(Message.of("command.judgeError", result.reason()));
    }
  }

  private static final class LiveTests implements TestListener {
    private final StatusLine status;
    private final Style style;
    private final List<TestResult> results = new ArrayList<>();
    private int total;

    LiveTests(StatusLine status, Style style) {
      this.status = status;
      this.style = style;
    }

    @Override
    public void started(int total) {
      this.total = total;
      results.clear();
    }

    @Override
    public void finished(TestResult result) {
      results.add(result);
      status.show(() -> results.size() + "/" + total + "  " + style.marks(results));
    }
  }
}
