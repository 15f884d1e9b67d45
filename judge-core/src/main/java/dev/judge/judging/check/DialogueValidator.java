package dev.judge.judging.check;

import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.language.Execution;
import dev.judge.language.Invocation;
import dev.judge.model.CheckRule;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Lazy;
import dev.judge.model.Limits;
import dev.judge.model.TestCase;
import dev.judge.model.Validator;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Access;
import dev.judge.sandbox.Cancellation;
import dev.judge.sandbox.RunFacts;
import dev.judge.sandbox.dialogue.Dialogue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * The program that leads a dialogue: an interactor, or a validator that asks for further passes.
 */
public final class DialogueValidator implements AutoCloseable {
  private final CheckRule.ByDialogue rule;
  private final Scratch scratch;
  private final CompiledValidator validator;
  private final Lazy<Checker> checker;

  public DialogueValidator(CheckRule.ByDialogue rule, Engine engine) {
    this(
        rule,
        engine.workspace().scratch(),
        CompiledValidator.compile(rule.validator(), engine),
        new Lazy<>(() -> new ValidatorChecker(rule.checkers(), engine)));
  }

  private DialogueValidator(
      CheckRule.ByDialogue rule,
      Scratch scratch,
      CompiledValidator validator,
      Lazy<Checker> checker) {
    this.rule = rule;
    this.scratch = scratch;
    this.validator = validator;
    this.checker = checker;
  }

  /** A view, not to be closed, in which another checker reads what testlib's interactor leaves. */
  public DialogueValidator checkedBy(Checker other) {
    return new DialogueValidator(rule, scratch, validator, new Lazy<>(() -> other));
  }

  public CheckRule.ByDialogue rule() {
    return rule;
  }

  /** Whether an interactor that ended so has no objection to what it heard. */
  public boolean accepts(RunFacts facts) {
    return facts.stop() == RunFacts.Stop.NONE
        && facts.signal() == 0
        && (rule.validator().testlib()
            ? TestlibExit.of(facts.exitCode(), facts.stderrText()).letsTheSolutionEnd()
            : facts.exitCode() == Validator.ACCEPTS);
  }

  /** The caller closes it. */
  public Passes begin(TestCase test) {
    try {
      return new Passes(test, scratch.newFolder("dialogue").toAbsolutePath());
    } catch (IOException e) {
      throw JudgeException.io(e, "check.cannotHandOver", test.name());
    }
  }

  @Override
  public void close() {
    validator.close();
    checker.ifMade(Checker::close);
  }

  /** The passes of one test. They share a feedback folder, which the solution cannot reach. */
  public final class Passes implements AutoCloseable {
    private final TestCase test;
    private final Path folder;
    private final Path feedback;
    private final List<Path> files;
    private int number = 1;

    private Passes(TestCase test, Path folder) throws IOException {
      this.test = test;
      this.folder = folder;
      feedback = Files.createDirectory(folder.resolve("feedback"));
      files =
          List.of(
              ValidatorChecker.store(test.input(), folder.resolve("test.in")),
              ValidatorChecker.store(test.answer(), folder.resolve("test.ans")));
    }

    /** Of the current pass, from 1. */
    public int number() {
      return number;
    }

    /** Of the current pass. */
    public Content input() {
      return Content.of(files.get(0));
    }

    /** Judges what the solution printed in a pass without interaction. */
    public Comparison check(Content output) {
      return ValidatorChecker.ask(validator, test.origin(), output, files, feedback)
          .withScore(ScoreFiles.read(feedback));
    }

    /** Runs the interactor; {@link #finding} reads what it meant. */
    public Execution interact(Dialogue.Seat seat) {
      String input = files.get(0).toString();
      String answer = files.get(1).toString();
      List<String> arguments =
          new ArrayList<>(
              rule.validator().testlib()
                  ? List.of(input, result().toString(), answer)
                  : List.of(input, answer, feedback + File.separator));
      arguments.addAll(rule.validator().flags().of(test.origin()));
      return validator
          .program()
          .run(
              new Invocation(
                  Content.of(""),
                  arguments,
                  rule.validator().limits(),
                  new Access(files, List.of(feedback), false),
                  seat),
              new Cancellation());
    }

    /** Where testlib's interactor leaves what the checker is to read. */
    private Path result() {
      return feedback.resolve("result");
    }

    /** An interactor that broke, or passed one of its limits, is the judge's trouble. */
    public Comparison finding(Execution run) {
      validator.requireWithinLimits(run, test.origin());
      if (!rule.validator().testlib()) {
        return ValidatorChecker.finding(validator, test.origin(), run, feedback)
            .withScore(ScoreFiles.read(feedback));
      }
      Comparison found = ValidatorChecker.testlibFinding(validator, test.origin(), run);
      return found.verdict() != Verdict.AC || rule.checkers().isEmpty()
          ? found
          : checker
              .get()
              .check(
                  test,
                  Files.isRegularFile(result(), LinkOption.NOFOLLOW_LINKS)
                      ? Content.of(result())
                      : Content.of(""));
    }

    /** For an interactor that did nothing for too long. */
    public JudgeException overslept() {
      return JudgeException.of(
          "dialogue.interactorSleeps",
          validator.name(),
          Limits.seconds(rule.validator().limits().wall()),
          test.name());
    }

    /**
     * Moves on to the next pass, if the validator has asked for one after this verdict of its own.
     */
    public boolean advance(Verdict verdict) {
      Path next = feedback.resolve("nextpass.in");
      if (rule.passes() == 1 || !Files.isRegularFile(next, LinkOption.NOFOLLOW_LINKS)) {
        return false;
      }
      if (verdict != Verdict.AC) {
        throw JudgeException.of("dialogue.passAfterRejection", validator.name(), test.name());
      }
      if (number++ == rule.passes()) {
        throw JudgeException.of(
            "dialogue.tooManyPasses", validator.name(), rule.passes(), test.name());
      }
      try {
        Files.move(next, files.get(0), StandardCopyOption.REPLACE_EXISTING);
        return true;
      } catch (IOException e) {
        throw JudgeException.io(e, "check.cannotHandOver", test.name());
      }
    }

    @Override
    public void close() {
      Scratch.delete(folder);
    }
  }
}
