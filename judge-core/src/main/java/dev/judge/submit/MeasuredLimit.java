package dev.judge.submit;

import dev.judge.files.FileNames;
import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Digest;
import dev.judge.judging.Engine;
import dev.judge.judging.InOrder;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.StopRule;
import dev.judge.judging.kept.KeptResults;
import dev.judge.judging.kept.ResultKeys;
import dev.judge.language.BuildOptions;
import dev.judge.model.BadInputException;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.Source;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Expectation;
import dev.judge.problem.Problem;
import dev.judge.problem.SampleSolution;
import dev.judge.problem.TimeRule;
import dev.judge.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Gives a problem that states no time limit one from its sample solutions, as its {@link TimeRule}
 * says. Their runs are kept in the cache.
 *
 * @param problem with the limit
 * @param notice says which limit applies and why; empty if there was nothing to measure
 * @param runs of the solutions that had a say, by their paths
 */
public record MeasuredLimit(Problem problem, Message notice, Map<Path, Run> runs) {
  /** A solution that needs longer on a test has no say. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** The user's choices are about the user's program, and must not move the problem's limit. */
  private static final JudgeOptions MEASURING =
      new JudgeOptions(PATIENCE, null, 1, false, BuildOptions.DEFAULT, null);

  /** A solution's result under a generous limit, and whether an earlier command found it. */
  public record Run(SubmissionResult result, boolean reused) {}

  private record Slowest(String solution, TestResult test) {}

  /** Whether judging this problem needs a measurement first. */
  public static boolean isNeeded(Problem problem, JudgeOptions options) {
    return problem.jury().timeRule() != null && options.timeLimit() == null;
  }

  /** {@code starting} is called once, before the first solution that has to run. */
  public static MeasuredLimit of(
      Engine engine, Problem problem, JudgeOptions options, Runnable starting) {
    return of(engine, problem, options, new ResultKeys(engine, problem), true, starting);
  }

  /** Without {@code reuse}, every solution runs again. */
  public static MeasuredLimit of(
      Engine engine,
      Problem problem,
      JudgeOptions options,
      ResultKeys keys,
      boolean reuse,
      Runnable starting) {
    if (!isNeeded(problem, options)) {
      return new MeasuredLimit(problem, Message.NONE, Map.of());
    }
    TimeRule rule = Objects.requireNonNull(problem.jury().timeRule());
    KeptResults kept = new KeptResults(engine.workspace().cache(), problem.folder());
    Map<Path, Run> runs = new HashMap<>();
    List<Slowest> times = new ArrayList<>();
    try (Measurement measurement = new Measurement(engine, problem, keys, kept, reuse, starting)) {
      List<SampleSolution> solutions =
          rule.acceptedOnly()
              ? problem.rightSolutions()
              : problem.selfTests().get().solutions().stream()
                  .filter(each -> !each.expectation().timing().fast().isEmpty())
                  .toList();
      Iterator<SampleSolution> next = solutions.iterator();
      InOrder.run(
          options.jobs(),
          solutions.size(),
          (index, cancellation) -> measurement.of(solutions.get((int) index)),
          found -> {
            SampleSolution solution = next.next();
            found
                .filter(run -> solution.expectation().isMetBy(run.result()))
                .ifPresent(
                    run -> {
                      runs.put(solution.path(), run);
                      run.result().tests().stream()
                          .filter(
                              test ->
                                  !test.warm()
                                      && solution.expectation().timing().fast().stream()
                                          .anyMatch(tests -> tests.test(test.name())))
                          .forEach(test -> times.add(new Slowest(solution.name(), test)));
                    });
            return true;
          });
    } catch (BadInputException | JudgeException e) {
      return unmeasured(problem, e.message());
    }
    if (times.isEmpty()) {
      return unmeasured(problem, Message.of("measured.noneRight", Limits.seconds(PATIENCE)));
    }
    Slowest slowest = Collections.max(times, Comparator.comparing(each -> each.test().time()));
    double factor = problem.selfTests().get().margins().fast();
    Duration limit = rule.limit(slowest.test().time(), factor);
    Problem timed = problem.timed(limit);
    kept.keep(lastKey(problem), timed.limits());
    return new MeasuredLimit(
        timed,
        Message.of(
            "measured.limit",
            Limits.seconds(limit),
            slowest.solution(),
            Limits.seconds(slowest.test().time()),
            slowest.test().name(),
            BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString()),
        runs);
  }

  private static MeasuredLimit unmeasured(Problem problem, Message why) {
    Duration usual = problem.limits().time();
    return new MeasuredLimit(
        problem.timed(usual),
        Message.of("measured.notMeasured", Limits.seconds(usual), why),
        Map.of());
  }

  /** What the last measurement in this folder gave. It reads no test, and may be out of date. */
  public static Optional<Duration> last(Cache cache, Problem problem) {
    return new KeptResults(cache, problem.folder())
        .find(lastKey(problem), Limits.class)
        .map(Limits::time);
  }

  private static String lastKey(Problem problem) {
    return new Digest().add(FileNames.absolute(problem.folder()).toString()).name("time-limit");
  }

  /** The solution's run as a result under these options, if they would have given the same. */
  public Optional<Run> standingFor(SampleSolution solution, JudgeOptions options) {
    boolean same =
        options.withJobs(1).equals(JudgeOptions.DEFAULT.withJobs(1)) && problem.randomTests() == 0;
    return Optional.ofNullable(runs.get(solution.path()))
        .filter(
            run ->
                same
                    && run.result().tests().stream()
                        .allMatch(
                            test ->
                                test.time().multipliedBy(2).compareTo(problem.limits().time())
                                    <= 0));
  }

  /** Runs the solutions, or finds their earlier runs. */
  private static final class Measurement implements AutoCloseable {
    private final Engine engine;
    private final Problem problem;
    private final ResultKeys keys;
    private final KeptResults kept;
    private final boolean reuse;
    private final Runnable starting;
    private final Map<StopRule, Submit> open = new EnumMap<>(StopRule.class);

    Measurement(
        Engine engine,
        Problem problem,
        ResultKeys keys,
        KeptResults kept,
        boolean reuse,
        Runnable starting) {
      this.engine = engine;
      this.problem = problem;
      this.keys = keys;
      this.kept = kept;
      this.reuse = reuse;
      this.starting = starting;
    }

    /** Nothing for a solution that cannot be read, which {@code verify} reports. */
    Optional<Run> of(SampleSolution solution) {
      engine.requireIsolation(solution.name());
      Source source;
      try {
        source = solution.source().get();
      } catch (BadInputException e) {
        return Optional.empty();
      }
      StopRule stop =
          solution.expectation().scope() == Expectation.Scope.FIRST_FAILURE
              ? StopRule.FIRST_FAILURE
              : StopRule.ALL;
      String key = keys.ofSolution(source, MEASURING, stop);
      Optional<SubmissionResult> earlier =
          reuse ? kept.find(key, SubmissionResult.class) : Optional.empty();
      if (earlier.isPresent()) {
        return Optional.of(new Run(earlier.get(), true));
      }
      SubmissionResult result = submit(stop).judge(source);
      if (result.verdict() != Verdict.JE) {
        kept.keep(key, result);
      }
      return Optional.of(new Run(result, false));
    }

    private synchronized Submit submit(StopRule stop) {
      if (open.isEmpty()) {
        starting.run();
      }
      return open.computeIfAbsent(
          stop,
          unused ->
              new Submit(
                  engine,
                  problem,
                  MEASURING,
                  new SubmitPlan(SubmitPlan.DEFAULT_SEED, 0, stop, Duration.ZERO)));
    }

    @Override
    public synchronized void close() {
      open.values().forEach(Submit::close);
    }
  }
}
