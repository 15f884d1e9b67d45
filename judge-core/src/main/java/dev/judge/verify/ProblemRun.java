package dev.judge.verify;

import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.kept.KeptResults;
import dev.judge.judging.kept.ResultKeys;
import dev.judge.model.BadInputException;
import dev.judge.model.Check;
import dev.judge.model.JudgeException;
import dev.judge.model.Verification;
import dev.judge.problem.Problem;
import dev.judge.submit.MeasuredLimit;
import dev.judge.verify.plan.PlannedSolution;
import dev.judge.verify.solutions.SolutionCheck;
import dev.judge.verify.solutions.SolutionRunner;
import dev.judge.verify.tests.TestValidation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One problem's part of a run. It reuses a result only if that held, so every failure is a new one.
 */
final class ProblemRun {
  /** What the inspection of the tests found. */
  record Inspection(List<Check> checks, List<Verification.Remark> warnings) {}

  /** What was found, and whether an earlier command found it. */
  record Found<T>(T value, boolean reused) {}

  private final Engine engine;
  private final VerifyRequest request;
  private final JudgeOptions options;
  private final Problem problem;
  private final ResultKeys keys;
  private final KeptResults kept;
  private final MeasuredLimit measured;

  ProblemRun(Engine engine, Problem loaded, VerifyRequest request) {
    this.engine = engine;
    this.request = request;
    options = request.options();
    Problem whole = request.additions() == null ? loaded : request.additions().apply(loaded);
    keys = new ResultKeys(engine, whole);
    measured = MeasuredLimit.of(engine, whole, options, keys, request.reuse(), () -> {});
    problem = measured.problem();
    kept = new KeptResults(engine.workspace().cache(), problem.folder());
  }

  /** Says where the time limit came from, if it was not stated. */
  Optional<Verification.Remark> timeLimitNotice() {
    return Optional.of(measured.notice())
        .filter(notice -> !notice.isEmpty())
        .map(
            notice ->
                new Verification.Remark(Check.Subject.of(problem.id(), problem.id()), notice));
  }

  /** The same solution for the problem as it is judged. */
  PlannedSolution prepare(PlannedSolution planned) {
    return new PlannedSolution(problem, planned.solution(), planned.margins());
  }

  Found<Inspection> inspect() {
    return keptOrNew(
        () -> keys.ofTests(options),
        Inspection.class,
        found -> found.checks().stream().allMatch(Check::ok),
        () -> {
          Inspection found = new Inspection(new ArrayList<>(), new ArrayList<>());
          new TestValidation(problem, found.checks()::add, found.warnings()::add)
              .run(engine, options);
          return found;
        });
  }

  Found<SolutionCheck> judge(PlannedSolution planned, SolutionRunner runner) {
    Optional<MeasuredLimit.Run> run = measured.standingFor(planned.solution(), options);
    Found<SolutionCheck> checked =
        keptOrNew(
            () ->
                keys.ofSolution(
                    planned.solution().source().get(),
                    options,
                    planned.solution().name(),
                    planned.expectation().label(),
                    planned.expectation().scope(),
                    planned.margins(),
                    planned.problem().limits(),
                    request.lazy()),
            SolutionCheck.class,
            found -> found.check().ok(),
            () -> runner.judge(planned, run.map(MeasuredLimit.Run::result).orElse(null)));
    return new Found<>(
        checked.value(), run.map(MeasuredLimit.Run::reused).orElse(checked.reused()));
  }

  private <T extends Record> Found<T> keptOrNew(
      Supplier<String> naming, Class<T> type, Predicate<T> holds, Supplier<T> work) {
    Optional<String> key = key(naming);
    Optional<T> earlier =
        key.filter(name -> request.reuse()).flatMap(name -> kept.find(name, type));
    if (earlier.isPresent()) {
      return new Found<>(earlier.get(), true);
    }
    T found = work.get();
    if (holds.test(found)) {
      key.ifPresent(name -> kept.keep(name, found));
    } else {
      key.ifPresent(kept::forget);
    }
    return new Found<>(found, false);
  }

  /** A bundled problem is quick to verify. What cannot be read is reported when it is judged. */
  private Optional<String> key(Supplier<String> naming) {
    try {
      return problem.bundled() ? Optional.empty() : Optional.of(naming.get());
    } catch (BadInputException | JudgeException unreadable) {
      return Optional.empty();
    }
  }
}
