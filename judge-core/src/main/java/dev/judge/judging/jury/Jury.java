package dev.judge.judging.jury;

import static java.util.Objects.requireNonNull;

import dev.judge.input.InputFormat;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.check.Checker;
import dev.judge.judging.check.DialogueValidator;
import dev.judge.judging.check.FormatValidator;
import dev.judge.judging.check.InputValidator;
import dev.judge.judging.check.ProgramValidator;
import dev.judge.judging.made.MadeTests;
import dev.judge.judging.protocol.BatchProtocol;
import dev.judge.judging.protocol.DialogueProtocol;
import dev.judge.judging.protocol.Protocol;
import dev.judge.kit.Scale;
import dev.judge.model.BadInputException;
import dev.judge.model.CheckRule;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Lazy;
import dev.judge.model.Legality;
import dev.judge.model.TestCase;
import dev.judge.problem.JuryParts;
import dev.judge.problem.Problem;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem's own side of judging, ready to run. Each part is compiled when it is first needed, and
 * no caller learns whether a kit or a program serves it. Safe for several threads at once.
 */
public final class Jury implements AutoCloseable {
  private final Problem problem;
  private final JuryParts parts;
  private final Supplier<Engine> engine;
  private final Lazy<Checker> checker;
  private final Lazy<DialogueValidator> leader;
  private final Lazy<Reference> reference;
  private final Lazy<List<InputValidator>> programs;
  private final Lazy<List<InputValidator>> working;
  private final TestMaker maker;
  private final Lazy<MadeTests> made;
  private final Lazy<List<TestCase>> tests;

  /** The engine is opened only if a program has to run. */
  public Jury(Supplier<Engine> engine, Problem problem, JudgeOptions options) {
    this.problem = problem;
    parts = problem.jury();
    this.engine = engine;
    checker = new Lazy<>(() -> Checker.of(problem.checkRule(), engine));
    leader =
        new Lazy<>(
            () -> new DialogueValidator((CheckRule.ByDialogue) problem.checkRule(), engine.get()));
    Reference oracles = hasOracles() ? new KitReference(requireNonNull(parts.kit())) : null;
    reference =
        new Lazy<>(
            () ->
                parts.reference() == null && oracles != null
                    ? oracles
                    : new RightSolutions(engine, this, options, oracles));
    programs =
        new Lazy<>(
            () ->
                parts.validators().get().runnable().stream()
                    .<InputValidator>map(each -> new ProgramValidator(each, engine))
                    .toList());
    working =
        new Lazy<>(
            () ->
                parts.kit() != null
                    ? List.of(new FormatValidator(parts.kit()))
                    : programs.get().stream().filter(this::acceptsASample).toList());
    maker = new TestMaker(engine, this, options);
    made =
        new Lazy<>(
            () ->
                parts.plan().tests().isEmpty()
                    ? MadeTests.NONE
                    : MadeTests.of(
                        engine.get(),
                        problem,
                        options,
                        () -> new PlanReferee(new Jury(engine, problem, options))));
    tests =
        new Lazy<>(
            () -> Stream.concat(problem.tests().stream(), made.get().tests().stream()).toList());
  }

  /** The stored tests, and then those of the problem's plan, which may have to be made first. */
  public List<TestCase> tests() {
    return tests.get();
  }

  /** What must be said beside a verdict on those tests. */
  public List<Message> notes() {
    return made.get().notes(problem);
  }

  public Problem problem() {
    return problem;
  }

  /** Bad input for a problem with a dialogue. */
  public Checker checker() {
    requireNoDialogue();
    return checker.get();
  }

  public Protocol protocol() {
    return problem.hasDialogue()
        ? DialogueProtocol.of(leader.get(), engine.get().workspace().sandbox())
        : new BatchProtocol(checker());
  }

  DialogueValidator leader() {
    return leader.get();
  }

  /** Makes the answer files that a problem lacks, which is possible in a dialogue too. */
  Reference answerer() {
    return problem.hasDialogue() && !RightSolutions.of(problem).isEmpty()
        ? reference.get()
        : reference();
  }

  private void requireNoDialogue() {
    if (problem.hasDialogue()) {
      throw BadInputException.of("dialogue.noAnswers", problem.id());
    }
  }

  public TestMaker maker() {
    return maker;
  }

  /** The structure of inputs, where a kit or a declared shape states it. */
  public Optional<InputFormat> format() {
    return parts.format();
  }

  private boolean hasOracles() {
    return parts.kit() != null && parts.kit().hasOracles();
  }

  /** In a dialogue no program turns an input into its answer. */
  public boolean hasReference() {
    return !problem.hasDialogue()
        && (parts.reference() != null || hasOracles() || !RightSolutions.of(problem).isEmpty());
  }

  /** Bad input if there is none. */
  public Reference reference() {
    requireReference();
    return reference.get();
  }

  public void requireReference() {
    requireNoDialogue();
    require(hasReference(), "jury.noReference");
  }

  /** Every judge of legality, the quickest first. */
  public List<InputValidator> validators() {
    return Stream.<InputValidator>concat(
            format().stream().map(FormatValidator::new), programs.get().stream())
        .toList();
  }

  public void requireValidator() {
    require(format().isPresent() || !programs.get().isEmpty(), "jury.noValidator");
  }

  /** Why an input is illegal. A kit has the last word, and spares the programs. */
  public Optional<InputValidator.Fault> fault(String test, Content input) {
    return firstFault(
        parts.kit() != null && parts.shape() == null ? working.get() : validators(), test, input);
  }

  /** What the validators that work have against an input that the judge made. */
  Optional<Message> objection(String test, Content input) {
    return firstFault(working.get(), test, input).map(InputValidator.Fault::message);
  }

  /** Whether an input without an objection is known to be legal: no validator may be missing. */
  boolean canValidate() {
    return parts.kit() != null
        || (!working.get().isEmpty()
            && working.get().equals(programs.get())
            && parts.validators().get().notRun().isEmpty());
  }

  private static Optional<InputValidator.Fault> firstFault(
      List<InputValidator> validators, String test, Content input) {
    return validators.stream().flatMap(each -> each.fault(test, input).stream()).findFirst();
  }

  /** One that does not compile, or rejects the problem's own input, can vouch for nothing. */
  private boolean acceptsASample(InputValidator validator) {
    try {
      return problem.tests().stream()
          .limit(1)
          .allMatch(test -> validator.fault(test.name(), test.input()).isEmpty());
    } catch (JudgeException broken) {
      return false;
    }
  }

  /** Whether the generated tests that the problem asks for can be made. */
  public boolean makesTests() {
    return parts.kit() != null && hasReference();
  }

  /** Bad input unless there are both inputs and answers. */
  public void requireRandomTests() {
    requireReference();
    Legality unused =
        parts.generators().isEmpty() ? maker.structure().legality() : Legality.DECLARED;
  }

  /** See {@link TestMaker#test}. */
  public TestCase randomTest(
      long seed, long index, @Nullable Scale scale, Cancellation cancellation) {
    return maker.test(seed, index, scale, cancellation);
  }

  /** A test that stands, with an answer that may be held against a solution. */
  public TestCase confirmed(TestCase test, Cancellation cancellation) {
    return new TestCase(
        test.name(),
        test.input(),
        reference().answer(test.name(), test.input(), cancellation),
        test.origin());
  }

  private void require(boolean present, String key) {
    if (!present) {
      throw BadInputException.of(parts.kitWithheld() ? "jury.kitWithheld" : key, problem.id());
    }
  }

  @Override
  public void close() {
    checker.ifMade(Checker::close);
    leader.ifMade(DialogueValidator::close);
    reference.ifMade(Reference::close);
    programs.ifMade(all -> all.forEach(InputValidator::close));
    maker.close();
  }
}
