package dev.judge.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.cli.SharedJudge;
import dev.judge.format.ProblemLoader;
import dev.judge.format.icpc.submissions.SubmissionsFolder;
import dev.judge.judging.JudgeOptions;
import dev.judge.model.Check;
import dev.judge.model.Content;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.problem.ProblemText;
import dev.judge.problem.SampleSolution;
import dev.judge.problem.SelfTests;
import dev.judge.text.Message;
import dev.judge.verify.plan.PlannedSolution;
import dev.judge.verify.solutions.SolutionCheck;
import dev.judge.verify.solutions.SolutionRunner;
import dev.judge.verify.tests.TestValidation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that need a problem with faults, or results that no quick program gives. */
class RulesTest {
  private static final ProblemLoader PROBLEMS = new ProblemLoader();
  private static final Problem SNAKE = PROBLEMS.load("snake", Path.of(""), false);
  private static final TestCase EASY =
      new TestCase("easy", Content.of("2\n0\n1\n5 D\n"), Content.of("2\n"));

  @TempDir Path temp;

  @Test
  void illegalInputsWrongAnswersAndUnreachedBoundsAreNamed() {
    Problem problem =
        snakeWith(
            0,
            EASY,
            new TestCase("wrong", EASY.input(), Content.of("3\n")),
            new TestCase("illegal", Content.of("2\n0\n1\n5 R\n"), EASY.answer()));
    List<Check> checks = new ArrayList<>();
    List<String> warnings = new ArrayList<>();

    new TestValidation(problem, checks::add, warning -> warnings.add(warning.message().english()))
        .run(SharedJudge.ENGINE, JudgeOptions.DEFAULT);

    assertThat(checks)
        .extracting(check -> check.actual().english())
        .containsExactly("valid", "wrong answer", "illegal input");
    assertThat(checks).extracting(Check::ok).containsExactly(true, false, false);
    assertThat(checks.get(1).message().english()).contains("expected 2, got 3");
    assertThat(checks.get(2).line()).isEqualTo(4);
    assertThat(warnings)
        .contains("no test reaches the bound N = 100")
        .doesNotContain("no test reaches the bound N = 2");
  }

  @ParameterizedTest
  @CsvSource({
    "run_time_error, MLE, true",
    "run_time_error, OLE, true",
    "run_time_error, TLE, false",
    "wrong_answer, PE, true",
    "wrong_answer, AC, false",
    "accepted, PE, false",
    "time_limit_exceeded, TLE, true",
    "brute_force, WA, false"
  })
  void foldersHaveFewerVerdictsThanTheJudge(String folder, Verdict verdict, boolean ok)
      throws IOException {
    assertThat(rule(folder, result(verdict, 1)).check().ok()).isEqualTo(ok);
  }

  @Test
  void theJudgesOwnTroubleIsNoRejection() throws IOException {
    SolutionCheck ruling =
        rule("rejected", SubmissionResult.notJudged(setting(), 1, Message.verbatim("no compiler")));

    assertThat(ruling.check().status()).isEqualTo(Check.Status.JUDGE_ERROR);
  }

  @Test
  void generatedTestsGetTheirTurnWhenNoStoredTestCatchesAProgram() {
    PlannedSolution program =
        new PlannedSolution(
            snakeWith(6, EASY),
            SNAKE.selfTests().get().solutions().stream()
                .filter(each -> each.name().endsWith("TurnsBeforeMoving.java"))
                .findFirst()
                .orElseThrow(),
            SelfTests.TimeMargins.USUAL);

    try (SolutionRunner bench =
        new SolutionRunner(SharedJudge.ENGINE, JudgeOptions.DEFAULT, false)) {
      Check check = bench.judge(program).check();
      assertThat(check.ok()).isTrue();
      assertThat(check.caughtBy()).isNotEmpty().allMatch(test -> test.startsWith("random/"));
    }
  }

  private static Problem snakeWith(int generated, TestCase... tests) {
    return new Problem(
        "snake",
        List.of(),
        SNAKE.title(),
        SNAKE.folder(),
        false,
        SNAKE.limits(),
        true,
        SNAKE.checkRule(),
        null,
        List.of(tests),
        null,
        generated,
        SNAKE.jury(),
        ProblemText.NONE,
        Map.of(),
        () -> SelfTests.NONE,
        List.of());
  }

  private SolutionCheck rule(String folder, SubmissionResult result) throws IOException {
    Path problem = Files.createTempDirectory(temp, "p");
    Files.createFile(
        Files.createDirectories(problem.resolve("submissions/" + folder)).resolve("A.java"));
    SampleSolution solution =
        SubmissionsFolder.read(problem, false, List.of(), false).solutions().get(0);
    return SolutionCheck.of(
        new PlannedSolution(SNAKE, solution, SelfTests.TimeMargins.USUAL), result);
  }

  private static SubmissionResult result(Verdict verdict, int millis) {
    TestResult test = new TestResult("1", verdict, Duration.ofMillis(millis), null, false);
    return new SubmissionResult(
        setting(), verdict, 1, List.of(test), List.of(), null, null, null, List.of());
  }

  private static SubmissionResult.Setting setting() {
    return new SubmissionResult.Setting("snake", "A.java", "java", "java", SNAKE.limits(), true, 1);
  }
}
