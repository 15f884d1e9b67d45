package dev.judge.author;

import dev.judge.files.CleanText;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.VerdictRule;
import dev.judge.judging.check.Comparison;
import dev.judge.language.Compilation;
import dev.judge.language.Execution;
import dev.judge.language.Invocation;
import dev.judge.language.Language;
import dev.judge.language.Program;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A program that is trusted to print the right answers. */
record ModelSolution(String name, Program program, Limits limits, Scratch scratch)
    implements AutoCloseable {
  private static final OutputLimit LONGEST_ANSWER =
      new OutputLimit(Size.ofMegabytes(1024), false, false);

  static ModelSolution compile(
      Engine engine, JudgeOptions options, Source source, Limits stated, boolean allowances) {
    Language language = engine.languages().choose(source, options.language());
    Compilation compilation = language.compile(source, options.build());
    if (compilation instanceof Compilation.Rejected rejected) {
      throw BadInputException.of(
          "author.compileError", source.name(), rejected.errors().get(0).located());
    }
    Limits limits = new Limits(stated.time(), stated.memory(), LONGEST_ANSWER);
    return new ModelSolution(
        source.name(),
        ((Compilation.Compiled) compilation).program(),
        allowances ? language.allowance().applyTo(limits) : limits,
        engine.workspace().scratch());
  }

  /** What it prints, in a file that lasts as long as the engine. */
  Content answer(String inputName, Content input) {
    try (Execution run = program.run(Invocation.of(input, List.of(), limits), new Cancellation());
        InputStream printed = run.stdout().open()) {
      Comparison found = VerdictRule.of(run, limits, () -> Comparison.SAME);
      if (found.verdict() != Verdict.AC) {
        throw BadInputException.of(
            "author.solutionFails", name, found.verdict(), inputName, found.message());
      }
      Path file = scratch.newPath("answer");
      Files.copy(printed, file);
      return new CleanText(Content.of(file));
    } catch (IOException e) {
      throw JudgeException.io(e, "author.cannotStore", inputName);
    }
  }

  @Override
  public void close() {
    program.close();
  }
}
