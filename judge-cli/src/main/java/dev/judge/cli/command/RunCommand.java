package dev.judge.cli.command;

import dev.judge.cli.option.CheckOptions;
import dev.judge.cli.option.JudgingOptions;
import dev.judge.cli.option.JuryOptions;
import dev.judge.cli.screen.ResultScreen;
import dev.judge.cli.screen.RunScreen;
import dev.judge.explain.EncodingHint;
import dev.judge.format.folder.TestFiles;
import dev.judge.judging.JudgeOptions;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.Source;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.run.RunOnce;
import dev.judge.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    footer = {
      "  judge run snake Main.java game.in",
      "  judge generate snake | judge run snake Main.java"
    })
final class RunCommand extends ProblemCommand {
  @Parameters(index = "1", paramLabel = "FILE")
  String file;

  @Parameters(index = "2", arity = "0..1", paramLabel = "INPUT")
  @Nullable String input;

  @Option(names = "--flags-of", paramLabel = "TEST", order = 63)
  @Nullable String flagsOf;

  @Mixin JuryOptions juryOptions;
  @Mixin JudgingOptions judging;

  @Mixin CheckOptions checks;

  @Override
  int run(Session session) {
    checks.applyTo(session.problems(), session.console());
    JudgeOptions options = judging.options();
    Problem problem =
        session.timed(juryOptions.addTo(problem(session), session.console()), judging);
    Source source = session.program(file);
    // Without a format nothing has to hold the input, so a file of any size will do.
    Content stdin =
        problem.jury().format().isEmpty()
            ? session.streamedInput(input)
            : Content.of(session.input(input));
    ResultScreen screen = new ResultScreen(session.console().out(), session.style(), problem);
    Optional<RunOnce> ran =
        RunOnce.of(
            session.engine(judging),
            problem,
            options,
            source,
            new RunOnce.Input(stdin, answerFile(session), flagsOf),
            screen::compileErrors);
    Source read = source.in(options.build().encoding());
    if (ran.isEmpty()) {
      EncodingHint.of(read, "").forEach(session.console()::notice);
      return ExitCode.REJECTED;
    }
    try (RunOnce run = ran.get()) {
      new RunScreen(session.console().out(), session.style()).print(run);
      run.notices().forEach(session.console()::notice);
      if (run.finding().verdict() != Verdict.AC) {
        EncodingHint.of(read, Objects.requireNonNullElse(run.answer(), ""))
            .forEach(session.console()::notice);
      }
      return ExitCode.of(run.finding().verdict());
    }
  }

  /** The run goes on if it is unclear which file holds the answer. */
  private @Nullable Path answerFile(Session session) {
    if (input == null || !Files.isRegularFile(session.path(input))) {
      return null;
    }
    try {
      return TestFiles.answerBeside(session.path(input)).orElse(null);
    } catch (BadInputException unclear) {
      session.console().notice(Message.of("command.noAnswerFile", unclear.message()));
      return null;
    }
  }
}
