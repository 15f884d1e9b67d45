package dev.judge.verify.solutions;

import dev.judge.model.Check;
import dev.judge.model.Score;
import dev.judge.model.SourceLine;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.model.Verification;
import dev.judge.problem.Expectation;
import dev.judge.text.Message;
import dev.judge.verify.plan.PlannedSolution;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds one solution's result against what was expected of it. */
public record SolutionCheck(Check check, List<Verification.Remark> warnings) {
  public static SolutionCheck of(PlannedSolution planned, SubmissionResult result) {
    Check check = check(planned, result);
    // The report says which solutions ran on PyPy; it earns a warning only as a cause of a failure.
    boolean mayBeCause = !check.ok() && result.verdict() != Verdict.WA;
    SolutionCheck found =
        new SolutionCheck(
            check,
            result.notes().stream()
                .filter(note -> mayBeCause || !note.key().equals("python.ranOnPyPy"))
                .map(text -> new Verification.Remark(planned.subject(), text))
                .toList());
    return result.score() == null || !found.check.ok()
        ? found
        : found.heldTo(planned.expectation(), result.score());
  }

  /** In a problem of heuristics no solution gets the full score, so that is only a warning. */
  private SolutionCheck heldTo(Expectation expectation, Score score) {
    boolean shortOfFull =
        expectation.scores().isEmpty()
            && expectation.permitted().equals(Set.of(Verdict.AC))
            && score.best() != null
            && !score.perfect();
    return expectation.scores().stream()
        .flatMap(demand -> demand.fault(score).stream())
        .findFirst()
        .map(this::failed)
        .orElse(shortOfFull ? warned(Message.of("scoring.notFull", score.shown())) : this);
  }

  /** The same solution, failed although its verdicts are as expected. */
  public SolutionCheck failed(Message why) {
    return new SolutionCheck(
        new Check(
            check.subject(),
            check.expected(),
            check.actual(),
            Check.Status.MISMATCH,
            why,
            0,
            check.tests(),
            check.decidedBy(),
            check.score()),
        warnings);
  }

  public SolutionCheck warned(Message why) {
    return new SolutionCheck(
        check,
        Stream.concat(Stream.of(new Verification.Remark(check.subject(), why)), warnings.stream())
            .toList());
  }

  private static Check check(PlannedSolution planned, SubmissionResult result) {
    Expectation expectation = planned.expectation();
    Message expected = Message.verbatim(expectation.label());
    if (result.verdict() == Verdict.JE) {
      return Check.judgeError(planned.subject(), expected, result.reason());
    }
    Optional<TestResult> forbidden = expectation.firstForbidden(result);
    Optional<TestResult> deciding = expectation.decidingTest(result);
    Verdict actual = deciding.map(TestResult::verdict).orElse(result.verdict());
    Optional<Expectation.Clause> unmet = expectation.firstUnmet(result);
    boolean met = expectation.isMetBy(result);
    Message message = result.reason();
    int line = 0;
    if (result.verdict() == Verdict.AC) {
      message = Message.of("verify.passesAll", result.total());
    } else if (forbidden.isEmpty() && unmet.isPresent() && result.verdict() != Verdict.CE) {
      message =
          Message.of(
              "verify.clauseUnmet",
              unmet.get().pattern(),
              Expectation.label(unmet.get().required()));
    } else if (deciding.isPresent()
        && result.failure() != null
        && !deciding.get().name().equals(result.failure().test())) {
      message = Message.of("verify.laterTest", deciding.get().name(), result.verdict());
    } else if (!Files.isDirectory(planned.solution().path())) {
      line = result.place().map(SourceLine::line).orElse(0);
    }
    Check.Status failed = actual == Verdict.JE ? Check.Status.JUDGE_ERROR : Check.Status.MISMATCH;
    return new Check(
        planned.subject(),
        expected,
        Message.verbatim(actual.name()),
        met ? Check.Status.OK : failed,
        met ? Message.NONE : message,
        line,
        result.tests(),
        deciding.filter(test -> test.verdict() != Verdict.AC).orElse(null),
        result.score());
  }
}
