package dev.judge.explain;

import static java.util.Objects.requireNonNull;

import dev.judge.input.IllegalInputException;
import dev.judge.input.shrink.Budget;
import dev.judge.input.shrink.Shrinker;
import dev.judge.input.shrink.Shrunk;
import dev.judge.judging.InOrder;
import dev.judge.judging.TestOutcome;
import dev.judge.judging.TestRunner;
import dev.judge.judging.jury.InputStructure;
import dev.judge.judging.jury.Jury;
import dev.judge.judging.jury.Reference;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.Counterexample;
import dev.judge.model.Failure;
import dev.judge.model.JudgeException;
import dev.judge.model.Legality;
import dev.judge.model.Limits;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Explains a failure: the case that failed, the smallest input that shows it, the likely mistake.
 */
public final class Explainer {
  public static final Duration DEFAULT_TIME = Duration.ofSeconds(3);

  /** A larger input is not held in memory to be taken apart. */
  private static final int LARGEST_INPUT = 4 << 20;

  private static final Set<Verdict> SHRINKABLE = EnumSet.of(Verdict.WA, Verdict.PE, Verdict.RE);

  /** A larger input is first replaced by a generated one, if the same failure can be found so. */
  private static final int SMALL_INPUT = 100;

  private static final int RUN_BUDGET = 2000;
  private static final int FRESH_ATTEMPTS = 4;
  private static final int WARM_REPEATS = 24;
  private static final int FRESH_REPEATS = 6;

  private final Jury jury;
  private final TestRunner runner;
  private final int jobs;
  private final Duration shrinkTime;
  private final List<Message> notes = new ArrayList<>();

  public Explainer(Jury jury, TestRunner runner, int jobs, Duration shrinkTime) {
    this.jobs = jobs;
    this.jury = jury;
    this.runner = runner;
    this.shrinkTime = shrinkTime;
  }

  /** With the one case that failed. For a generated test, JE unless all oracles back the answer. */
  public Failure failure(TestOutcome failed) {
    Failure failure = requireNonNull(failed.failure());
    Optional<String> input = statedInput(failed);
    if (input.isEmpty()) {
      return failure;
    }
    if (failed.test().name().startsWith(TestCase.RANDOM)) {
      TestCase unused = jury.confirmed(failed.test(), new Cancellation());
    }
    return failed.verdict() == Verdict.WA
        ? jury.format()
            .orElseThrow()
            .caseOfLine(input.get(), failure.answerLine())
            .filter(one -> !one.equals(input.get()))
            .map(failure::withCase)
            .orElse(failure)
        : failure;
  }

  /** What must be said wherever an input is only assumed to be legal. */
  public static Optional<Message> assumption(Legality legality) {
    return legality == Legality.ASSUMED
        ? Optional.of(Message.of("explain.assumed"))
        : Optional.empty();
  }

  /** What the user should know about the search, once it is over. */
  public List<Message> notes() {
    return List.copyOf(notes);
  }

  /**
   * Nothing without a reference or a budget, or for a verdict that a smaller input would not show.
   */
  public Optional<Counterexample> counterexample(TestOutcome failed) {
    if (shrinkTime.isZero() || !SHRINKABLE.contains(failed.verdict()) || !jury.hasReference()) {
      return Optional.empty();
    }
    if (jury.problem().bundled() && jury.problem().jury().reference() == null) {
      return smallest(failed).map(found -> withHint(found, failed));
    }
    // The right solutions compile while the validators do, and while the shape is inferred.
    CompletableFuture<Void> meanwhile =
        CompletableFuture.runAsync(() -> jury.reference().prepare(), InOrder::onNewThread);
    try {
      return smallest(failed);
    } catch (JudgeException | BadInputException e) {
      // The verdict rests on a test that stands, so trouble with its explanation cannot touch it.
      notes.add(Message.of("explain.notShrunk", e.message()));
      return Optional.empty();
    } finally {
      meanwhile.exceptionally(toldAbove -> null).join();
    }
  }

  private Optional<Counterexample> smallest(TestOutcome failed) {
    InputStructure structure = jury.maker().structureFor(failed.test().input());
    Reference unused = jury.reference();
    TestOutcome start =
        !jury.problem().bundled() && failed.test().input().size() > SMALL_INPUT
            ? smallerFind(failed)
            : failed;
    Optional<String> input =
        start.test().input().size() > LARGEST_INPUT
            ? Optional.empty()
            : structure.read(start.test().input());
    if (input.isEmpty()) {
      return start.equals(failed) ? Optional.empty() : Optional.of(unshrunk(start));
    }
    Shrunk shrunk = shrink(structure, input.get(), start);
    String smallest = shrunk.input();
    boolean gaveUp = !shrunk.finished() && smallest.equals(input.get());
    if (gaveUp) {
      notes.add(Message.of("explain.outOfTime", Limits.seconds(shrinkTime), RUN_BUDGET));
    }
    Cancellation never = new Cancellation();
    Optional<TestCase> test =
        draft(gaveUp ? start.test().name() : Counterexample.SHRUNK, smallest, start, never)
            .flatMap(draft -> jury.maker().confirmed(draft, never));
    if (test.isEmpty()) {
      return start.equals(failed) ? Optional.empty() : Optional.of(unshrunk(start));
    }
    boolean own =
        smallest.equals(input.get())
            && jury.maker().trustsGenerator()
            && start.test().name().startsWith(TestCase.RANDOM);
    return Optional.of(
        confirmed(test.get(), start, own ? jury.maker().legality() : structure.legality()));
  }

  /** Thousands of runs on small random inputs cost less than a few on a large test. */
  private TestOutcome smallerFind(TestOutcome failed) {
    long deadline = System.nanoTime() + shrinkTime.toNanos();
    AtomicReference<TestOutcome> found = new AtomicReference<>(failed);
    boolean unused =
        new Hunt(jury, brief(failed), 0, jobs, false)
            .run(
                outcome -> {
                  outcome
                      .filter(
                          each ->
                              each.failsLike(failed)
                                  && each.test().input().size() < failed.test().input().size())
                      .ifPresent(found::set);
                  return failed.equals(found.get()) && System.nanoTime() < deadline;
                });
    return requireNonNull(found.get());
  }

  private Counterexample withHint(Counterexample found, TestOutcome failed) {
    if (found.flaky()) {
      return found;
    }
    // Only a program that keeps matching a known one, and runs fresh, uses much of this.
    Duration hintTime = Collections.max(List.of(shrinkTime, DEFAULT_TIME)).multipliedBy(4);
    return found.withHint(
        new KnownMistakes(jury).recognise(runner, failed, jobs, hintTime).orElse(null));
  }

  /** The failure as it is, checked for whether it happens every time. */
  public Counterexample unshrunk(TestOutcome failed) {
    return describe(
        failed,
        SHRINKABLE.contains(failed.verdict()) && passesSometimes(failed),
        jury.maker().legality());
  }

  /** A candidate on which the program hangs must not eat the whole budget. */
  private TestRunner brief(TestOutcome original) {
    Duration patience = original.result().time().multipliedBy(4).plusSeconds(1);
    return runner.withTimeLimit(Collections.min(List.of(patience, runner.limits().time())));
  }

  private Shrunk shrink(InputStructure structure, String input, TestOutcome original) {
    TestRunner brief = brief(original);
    Cancellation timeUp = new Cancellation();
    CompletableFuture.delayedExecutor(shrinkTime.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(timeUp::cancel);
    Shrunk shrunk =
        Shrinker.shrink(
            structure.wide(),
            input,
            candidate ->
                draft("candidate", candidate, original, timeUp)
                    .filter(draft -> stillFails(brief, draft, original, timeUp))
                    .isPresent(),
            new Budget(RUN_BUDGET, shrinkTime));
    // A run that was cut short says nothing, even if it was the last that the shrinker wanted.
    return new Shrunk(shrunk.input(), shrunk.runs(), shrunk.finished() && !timeUp.isCancelled());
  }

  /** The validators come last, since most candidates pass and need none. */
  private boolean stillFails(
      TestRunner brief, TestCase draft, TestOutcome original, Cancellation timeUp) {
    try {
      return brief.probe(draft, timeUp).failsLike(original) && jury.maker().isBacked(draft, timeUp);
    } catch (JudgeException checkerOrValidatorGaveUp) {
      return false;
    }
  }

  private Optional<TestCase> draft(
      String name, String text, TestOutcome original, Cancellation cancellation) {
    return jury.maker()
        .draft(name, Content.of(text), cancellation)
        .map(draft -> draft.withOrigin(original.test().origin()));
  }

  private Counterexample confirmed(TestCase smallest, TestOutcome original, Legality legality) {
    boolean passed = false;
    for (int attempt = 0; attempt < FRESH_ATTEMPTS; attempt++) {
      TestOutcome fresh = runner.fresh(smallest, new Cancellation());
      if (fresh.failsLike(original)) {
        return describe(fresh, passed || passesSometimes(fresh), legality);
      }
      passed |= fresh.passed();
    }
    return unshrunk(original);
  }

  private boolean passesSometimes(TestOutcome failed) {
    long deadline = System.nanoTime() + DEFAULT_TIME.toNanos() / 2;
    int freshRuns = 0;
    for (int i = 0;
        i < WARM_REPEATS && freshRuns < FRESH_REPEATS && System.nanoTime() < deadline;
        i++) {
      TestOutcome again = runner.probe(failed.test(), new Cancellation());
      if (again.passed()) {
        return true;
      }
      freshRuns += again.result().warm() ? 0 : 1;
    }
    return false;
  }

  private static Counterexample describe(TestOutcome fresh, boolean flaky, Legality legality) {
    return new Counterexample(
        fresh.verdict(), fresh.test(), requireNonNull(fresh.failure()), flaky, null, legality);
  }

  private Optional<String> statedInput(TestOutcome failed) {
    if (jury.format().isEmpty() || failed.test().input().size() > LARGEST_INPUT) {
      return Optional.empty();
    }
    try {
      return Optional.of(jury.format().get().normalise(failed.test().input().text()));
    } catch (IllegalInputException storedTestThatTheFormatRejects) {
      return Optional.empty();
    }
  }
}
