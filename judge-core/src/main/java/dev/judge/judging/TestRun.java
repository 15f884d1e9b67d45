package dev.judge.judging;

import dev.judge.judging.scoring.Scorer;
import dev.judge.model.JudgeException;
import dev.judge.model.Lazy;
import dev.judge.model.TestCase;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A program on a list of tests: warm first, confirmed fresh. */
public final class TestRun {
  /** Each slow test wastes a quarter of the time limit, so after so many the rest run fresh. */
  private static final int MOST_SLOW_TESTS = 4;

  private final AtomicInteger slowTests = new AtomicInteger();
  private final TestRunner runner;

  private final StopRule stopRule;
  private final @Nullable Scorer scorer;
  private final TestListener listener;
  private final Map<String, String> twins;
  private final Map<String, Lazy<TestOutcome>> sharedOutcomes = new ConcurrentHashMap<>();
  private final List<TestResult> results = new ArrayList<>();
  private @Nullable TestOutcome firstFailure;
  private boolean warmFailuresStand;
  private int slowestWarm = -1;
  private @Nullable TestCase slowestWarmTest;

  /** The tests on which the score still depends, once all others are being skipped. */
  private volatile @Nullable Set<String> needed;

  /** A test that was tried ahead of its turn may prove needless, and then its trouble is too. */
  private record Attempt(TestCase test, Supplier<TestOutcome> outcome) {}

  private TestRun(
      TestRunner runner, StopRule stopRule, @Nullable Scorer scorer, TestListener listener) {
    this.runner = runner;

    this.stopRule = stopRule;
    this.scorer = scorer;
    this.listener = listener;
    twins = scorer == null ? Map.of() : scorer.sharedTests();
  }

  /**
   * With a scorer, the run goes on where the rule would stop it, over the tests on which the score
   * depends, and a fresh process decides every failure.
   */
  public static TestRun of(
      TestRunner runner,
      List<TestCase> tests,
      StopRule stopRule,
      @Nullable Scorer scorer,
      int jobs,
      TestListener listener) {
    TestRun run =
        new TestRun(
            gainsFromWarmRuns(tests.size()) ? runner : runner.freshOnly(),
            stopRule,
            scorer,
            listener);
    listener.started(tests.size());
    InOrder.run(
        jobs,
        tests.size(),
        (i, cancellation) -> run.attempt(tests.get((int) i), cancellation),
        run::receive);
    return run.confirm() ? run : of(runner.freshOnly(), tests, stopRule, scorer, jobs, listener);
  }

  /** The slowest test always runs fresh, so an only one would just run twice. */
  public static boolean gainsFromWarmRuns(int tests) {
    return tests > 1;
  }

  /** Of the tests that were run, in order. A shared test is there under each of its names. */
  public List<TestResult> results() {
    return List.copyOf(results);
  }

  /** Always from a fresh process. */
  public Optional<TestOutcome> firstFailure() {
    return Optional.ofNullable(firstFailure);
  }

  private boolean isNeeded(TestCase test) {
    Set<String> names = needed;
    return names == null || names.contains(test.name());
  }

  private Attempt attempt(TestCase test, Cancellation cancellation) {
    if (!isNeeded(test)) {
      return new Attempt(test, () -> once(test, cancellation));
    }
    try {
      TestOutcome outcome = once(test, cancellation);
      return new Attempt(test, () -> outcome);
    } catch (JudgeException e) {
      return new Attempt(
          test,
          () -> {
            throw e;
          });
    }
  }

  private TestOutcome once(TestCase test, Cancellation cancellation) {
    String first = twins.get(test.name());
    return first == null
        ? tryOn(test, cancellation)
        : sharedOutcomes
            .computeIfAbsent(first, unused -> new Lazy<>(() -> tryOn(test, cancellation)))
            .get()
            .as(test);
  }

  private TestOutcome tryOn(TestCase test, Cancellation cancellation) {
    if (slowTests.get() >= MOST_SLOW_TESTS) {
      return runner.fresh(test, cancellation);
    }
    TestOutcome look = runner.probe(test, cancellation);
    if (look.wasSlow()) {
      slowTests.incrementAndGet();
    }
    boolean stands =
        look.passed()
            || !look.result().warm()
            || (stopRule == StopRule.TALLY && scorer == null && !look.wasSlow());
    return stands ? look : runner.fresh(test, cancellation);
  }

  /** Whether the run goes on. */
  private boolean receive(Attempt attempt) {
    if (!isNeeded(attempt.test())) {
      return true;
    }
    record(attempt.outcome().get());
    if (needed == null && !stopsHere()) {
      return true;
    }
    Set<String> open = scorer == null ? Set.of() : scorer.sheet(results).needed();
    needed = open;
    return !open.isEmpty();
  }

  private void record(TestOutcome received) {
    TestOutcome outcome = received;
    if (!received.passed() && received.result().warm() && !warmFailuresStand) {
      outcome = runner.fresh(received.test(), new Cancellation());
      warmFailuresStand = outcome.failsLike(received);
    }
    TestResult result = outcome.result();
    if (result.warm()
        && (slowestWarm < 0 || result.time().compareTo(results.get(slowestWarm).time()) > 0)) {
      slowestWarm = results.size();
      slowestWarmTest = outcome.test();
    }
    results.add(result);
    listener.finished(result);
    if (firstFailure == null && !outcome.passed()) {
      firstFailure = outcome;
    }
  }

  private boolean stopsHere() {
    return switch (stopRule) {
      case FIRST_FAILURE -> firstFailure != null;
      case ALL -> false;
      case TALLY ->
          results.size() == StopRule.HOPELESS
              && results.stream().allMatch(result -> result.verdict() == Verdict.TLE);
    };
  }

  /** Runs the slowest warm test fresh; false if the warm results cannot stand. */
  private boolean confirm() {
    if (slowestWarmTest == null) {
      return true;
    }
    TestOutcome fresh = runner.fresh(slowestWarmTest, new Cancellation());
    TestResult warm = results.set(slowestWarm, fresh.result());
    return runner.confirms(warm.verdict(), fresh)
        && (scorer == null || warm.score().equals(fresh.result().score()));
  }
}
