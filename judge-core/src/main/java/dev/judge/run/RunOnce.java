package dev.judge.run;

import dev.judge.files.CleanText;
import dev.judge.input.IllegalInputException;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.VerdictRule;
import dev.judge.judging.check.Comparison;
import dev.judge.judging.jury.Jury;
import dev.judge.judging.protocol.DialogueProtocol;
import dev.judge.judging.protocol.Exchange;
import dev.judge.language.Compilation;
import dev.judge.language.Execution;
import dev.judge.language.Invocation;
import dev.judge.language.Language;
import dev.judge.language.Program;
import dev.judge.model.BadInputException;
import dev.judge.model.CompileError;
import dev.judge.model.Content;
import dev.judge.model.Excerpt;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run on an input of the user's. Closing it frees the output.
 *
 * @param answer the right one, if the input is legal and the problem has a reference, or else that
 *     of a stored test with this input, or else that of the answer file
 * @param notices what the user should know about the input and the answer file
 * @param finding AC also when there was no answer to compare with
 * @param dialogue its last lines, in place of the output; null unless the problem has one
 */
public record RunOnce(
    Execution execution,
    Comparison finding,
    @Nullable String answer,
    List<Message> notices,
    @Nullable String dialogue)
    implements AutoCloseable {
  private static final String NAME = "input";

  /**
   * What the user gives a program to read.
   *
   * @param answerFile one that lies beside the input. The problem's own answer outranks it, since
   *     it may be no more than a program's earlier output.
   * @param flagsOf the test whose validator flags apply
   */
  public record Input(Content content, @Nullable Path answerFile, @Nullable String flagsOf) {
    public Input(Content content) {
      this(content, null, null);
    }
  }

  /** Hands the compiler's errors to {@code rejected} and returns nothing if there are any. */
  public static Optional<RunOnce> of(
      Engine engine,
      Problem problem,
      JudgeOptions options,
      Source source,
      Input input,
      Consumer<List<CompileError>> rejected) {
    Language language = engine.languageOf(source, problem, options);
    Compilation compilation = language.compile(source, options.build(problem));
    if (compilation instanceof Compilation.Rejected errors) {
      rejected.accept(errors.errors());
      return Optional.empty();
    }
    try (Program program = ((Compilation.Compiled) compilation).program();
        Jury jury = new Jury(() -> engine, problem, options)) {
      Limits limits = options.limits(problem, language.allowance());
      return Optional.of(onInput(program, jury, limits, input));
    }
  }

  /** The jury says whether the input is legal and what its answer is, as far as it can. */
  public static RunOnce onInput(Program program, Jury jury, Limits limits, Input input) {
    Problem problem = jury.problem();
    Path answerFile = input.answerFile();
    String origin = Objects.requireNonNullElse(input.flagsOf(), NAME);
    if (input.flagsOf() != null
        && jury.tests().stream().noneMatch(test -> test.name().equals(origin))) {
      throw BadInputException.of("run.noSuchTest", origin, problem.id());
    }
    Content stdin = new CleanText(input.content());
    Message illegal = null;
    try {
      if (jury.format().isPresent()) {
        // Stray spaces in typed input would fail a program for something that no test contains.
        stdin = Content.of(jury.format().get().normalise(stdin.text()));
      } else {
        illegal =
            jury.fault(origin, stdin)
                .map(fault -> Message.of("run.illegal", fault.message()))
                .orElse(null);
      }
    } catch (IllegalInputException e) {
      illegal = Message.of("run.illegalUnanswered", e.message());
    } catch (JudgeException e) {
      illegal = Message.of("run.notValidated", e.message());
    }
    List<Message> notices = new ArrayList<>(Stream.ofNullable(illegal).toList());
    TestCase test = storedTest(problem, stdin).orElse(null);
    try {
      if (test == null && illegal == null && jury.hasReference()) {
        test =
            new TestCase(
                NAME, stdin, jury.reference().answer(NAME, stdin, new Cancellation()), origin);
      }
    } catch (JudgeException e) {
      // The user's own reference or kit must work; a package's solutions are only a help.
      if (problem.jury().reference() != null || problem.jury().kit() != null) {
        throw e;
      }
      notices.add(Message.of("run.notAnswered", e.message()));
    }
    if (answerFile != null) {
      Content given = new CleanText(Content.of(answerFile));
      if (test == null && !jury.hasReference()) {
        test = new TestCase(NAME, stdin, given);
        notices.add(Message.of("run.answerFile", answerFile));
      } else if (test != null
          && !problem.hasDialogue()
          && jury.checker().check(test, given).verdict() != Verdict.AC) {
        notices.add(Message.of("run.wrongAnswerFile", answerFile));
      }
    }
    if (test == null && problem.hasDialogue()) {
      notices.add(Message.of("dialogue.emptyAnswer"));
      test = new TestCase(NAME, stdin, Content.of(""));
    }
    if (test == null) {
      return unchecked(program, limits, stdin, notices);
    }
    String flagsOf = Objects.requireNonNullElse(input.flagsOf(), test.name());
    return onTest(
        program, jury, limits, new TestCase(test.name(), stdin, test.answer(), flagsOf), notices);
  }

  /** The output is checked against the test's answer. */
  public static RunOnce onTest(
      Program program, Jury jury, Limits base, TestCase test, List<Message> notices) {
    Limits limits = base.forAnswer(test.answer().size());
    if (jury.problem().hasDialogue() && jury.protocol() instanceof DialogueProtocol dialogue) {
      Exchange exchange = dialogue.exchange(program, test, limits, new Cancellation());
      String lines = Objects.requireNonNullElse(exchange.lines(), "...\n");
      return new RunOnce(exchange.run(), exchange.finding(), null, notices, lines);
    }
    Execution run = program.run(Invocation.of(test.input(), List.of(), limits), new Cancellation());
    Comparison finding =
        VerdictRule.of(run, limits, () -> jury.checker().check(test, run.stdout()));
    return new RunOnce(run, finding, shown(Excerpt.of(test.answer())), notices, null);
  }

  /** Nothing of the problem takes part but its limits. */
  public static RunOnce unchecked(
      Program program, Limits base, Content input, List<Message> notices) {
    Limits limits = base.forAnswer(0);
    Execution run = program.run(Invocation.of(input, List.of(), limits), new Cancellation());
    return new RunOnce(
        run, VerdictRule.of(run, limits, () -> Comparison.SAME), null, notices, null);
  }

  private static Optional<TestCase> storedTest(Problem problem, Content input) {
    return problem.tests().stream()
        .filter(test -> CleanText.areEqual(test.input(), input, test.name()))
        .findFirst();
  }

  private static String shown(Excerpt answer) {
    return answer.text() + (answer.truncated() ? "..." : "");
  }

  @Override
  public void close() {
    execution.close();
  }
}
