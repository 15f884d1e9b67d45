package dev.judge.judging.jury;

import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.check.Comparison;
import dev.judge.language.KnownLanguages;
import dev.judge.language.LanguageDescription;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Lazy;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.problem.SampleSolution;
import dev.judge.problem.TestPlan;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reference made of programs. The first that passes the samples answers, and the next one gives a
 * second opinion. The rest are asked only about inputs that nothing else vouches for. Each is
 * compiled when it is first needed.
 */
final class RightSolutions implements Reference {
  /** Each further try costs a compilation. */
  private static final int MOST_TRIES = 6;

  private final Supplier<Engine> engine;
  private final Jury jury;
  private final JudgeOptions options;
  private final Iterator<SampleSolution> unused;
  private final List<Message> faults = new ArrayList<>();
  private final Reference first;
  private final Lazy<Optional<Reference>> second;
  private final Lazy<List<Reference>> rest;

  /** The user's reference must work; one of the problem's own that does not is passed over. */
  RightSolutions(
      Supplier<Engine> engine, Jury jury, JudgeOptions options, @Nullable Reference oracles) {
    this.engine = engine;
    this.jury = jury;
    this.options = options;
    unused = of(jury.problem()).stream().limit(MOST_TRIES).iterator();
    Source named = jury.problem().jury().reference();
    first =
        named != null
            ? checked(named)
            : next()
                .orElseThrow(
                    () -> JudgeException.of("jury.noUsableSolution", Message.join("; ", faults)));
    second = new Lazy<>(() -> Optional.ofNullable(oracles).or(this::next));
    rest =
        new Lazy<>(
            () ->
                second.get().isEmpty()
                    ? List.of()
                    : Stream.generate(this::next)
                        .takeWhile(Optional::isPresent)
                        .map(Optional::orElseThrow)
                        .toList());
  }

  /**
   * The problem's accepted solutions, those first that are quickest on thousands of tiny inputs.
   */
  static List<SampleSolution> of(Problem problem) {
    TestPlan plan = problem.jury().plan();
    // Where official answers are still to be made, the problem's own order says who makes them.
    List<LanguageDescription> quickest =
        plan.standIns() || plan.tests().isEmpty()
            ? List.of(KnownLanguages.C, KnownLanguages.CPP, KnownLanguages.JAVA)
            : List.of();
    try {
      return problem.rightSolutions().stream()
          .sorted(
              Comparator.comparingInt(
                  each ->
                      KnownLanguages.ofFile(each.name())
                          .map(quickest::indexOf)
                          .filter(rank -> rank >= 0)
                          .orElse(quickest.size())))
          .toList();
    } catch (BadInputException toldByVerify) {
      return List.of();
    }
  }

  private Optional<Reference> next() {
    while (unused.hasNext()) {
      SampleSolution solution = unused.next();
      try {
        engine.get().requireIsolation(solution.name());
        return Optional.of(checked(solution.source().get()));
      } catch (JudgeException | BadInputException e) {
        faults.add(e.message());
      }
    }
    return Optional.empty();
  }

  private Reference checked(Source source) {
    JuryProgram program =
        JuryProgram.compile(
            engine.get(), options.including(jury.problem().jury().included()), source);
    try {
      SampleCheck.fault(program.program(), jury.problem(), jury.protocol())
          .ifPresent(
              fault -> {
                throw JudgeException.of("jury.wrongReference", source.name(), fault);
              });
      return jury.problem().hasDialogue()
          ? new InteractiveReference(
              program.program(), jury.leader(), engine.get().workspace().sandbox())
          : program;
    } catch (RuntimeException e) {
      program.close();
      throw e;
    }
  }

  @Override
  public Content quickAnswer(String test, Content input, Cancellation cancellation) {
    return first.quickAnswer(test, input, cancellation);
  }

  @Override
  public Content answer(String test, Content input, Cancellation cancellation) {
    return first.answer(test, input, cancellation);
  }

  /** The checker must accept the answer itself, which it may not where no right output exists. */
  @Override
  public void requireBacking(TestCase test, Cancellation cancellation) {
    requireAccepted(test, test.answer());
    second.get().ifPresent(other -> requireAccepted(test, opinion(other, test, cancellation)));
  }

  @Override
  public void requireUnanimity(TestCase test, Cancellation cancellation) {
    rest.get().forEach(other -> requireAccepted(test, opinion(other, test, cancellation)));
  }

  private static Content opinion(Reference other, TestCase test, Cancellation cancellation) {
    return test.input().size() < 4096
        ? other.quickAnswer(test.name(), test.input(), cancellation)
        : other.answer(test.name(), test.input(), cancellation);
  }

  private void requireAccepted(TestCase test, Content output) {
    Comparison found = jury.checker().check(test, output);
    if (found.verdict() != Verdict.AC) {
      throw new NoAnswerException(Message.of("jury.disagree", test.name(), found.message()));
    }
  }

  @Override
  public void prepare() {
    Optional<Reference> unused = second.get();
  }

  @Override
  public void close() {
    first.close();
    second.ifMade(other -> other.ifPresent(Reference::close));
    rest.ifMade(others -> others.forEach(Reference::close));
  }
}
