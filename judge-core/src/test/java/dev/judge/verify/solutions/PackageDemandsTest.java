package dev.judge.verify.solutions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.judge.files.Glob;
import dev.judge.files.cache.Scratch;
import dev.judge.format.ProblemLoader;
import dev.judge.model.Check;
import dev.judge.model.Failure;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.problem.SampleSolution;
import dev.judge.problem.SelfTests;
import dev.judge.text.Message;
import dev.judge.verify.plan.Plan;
import dev.judge.verify.plan.PlannedSolution;
import dev.judge.verify.plan.Planner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a package's files demand, held against results that no quick program gives. */
class PackageDemandsTest {
  private static final String LEGACY = "limits: {time_limit: 1}";
  private static final String CURRENT = "problem_format_version: 2025-09\n" + LEGACY;

  @TempDir Path folder;
  private final ProblemLoader loader = new ProblemLoader();

  @BeforeEach
  void aMinimalPackage() throws IOException {
    write("problem.yaml", CURRENT);
    for (String file :
        List.of(
            "statement/problem.en.md",
            "input_validators/v.py",
            "submissions/accepted/a.py",
            "data/secret/1.in",
            "data/secret/1.ans")) {
      write(file, "");
    }
  }

  @AfterEach
  void close() {
    loader.close();
  }

  @ParameterizedTest
  @CsvSource({
    "time_limit_exceeded, WA TLE, true, TLE, secret/2",
    "run_time_error, WA TLE MLE, true, MLE, secret/3",
    "wrong_answer, WA TLE, false, TLE, secret/2",
    "wrong_answer, AC WA WA, true, WA, secret/2",
    "run_time_error, WA TLE, false, WA, secret/1"
  })
  void inALegacyPackageTheFoldersVerdictDecides(
      String verdictFolder, String verdicts, boolean ok, String actual, String test)
      throws IOException {
    write("problem.yaml", LEGACY);
    Check check = check(verdictFolder, verdicts);

    assertThat(check.ok()).isEqualTo(ok);
    assertThat(check.actual().english()).isEqualTo(actual);
    assertThat(check.decidedBy().name()).isEqualTo(test);
  }

  @Test
  void inACurrentPackageTheForbiddenTestDecides() throws IOException {
    assertThat(check("time_limit_exceeded", "WA TLE").decidedBy().name()).isEqualTo("secret/1");
    write("submissions/submissions.yaml", "wrong_answer: {secret/2: {permitted: [AC]}}");
    assertThat(check("wrong_answer", "WA WA").message().english()).startsWith("secret/2 ");
  }

  @ParameterizedTest
  @CsvSource({
    "accepted, AC, 500, false",
    "accepted, AC, 501, true",
    "wrong_answer, WA, 501, true",
    "brute_force, RE, 999, false"
  })
  void whatMayNotBeTooSlowStaysBelowHalfTheLimit(
      String verdictFolder, String verdict, int millis, boolean tooSlow) throws IOException {
    assertThat(timing(verdictFolder, verdict, millis).tooSlow().isPresent()).isEqualTo(tooSlow);
  }

  @Test
  void theStatedFactorsApply() throws IOException {
    write(
        "problem.yaml",
        CURRENT.replace("}", ", time_multipliers: {ac_to_time_limit: 4, time_limit_to_tle: 3}}"));

    assertThat(timing("accepted", "AC", 251).tooSlow().orElseThrow().english())
        .isEqualTo(
            "takes 0.251 s on secret/1; the time limit of 1 s must be at least 4 times as long");
    TimeMarginCheck slow = timing("time_limit_exceeded", "TLE TLE", 1000);
    assertThat(slow.tooFast(List.of(), (test, time) -> time.toMillis() < 3000)).isPresent();
    assertThat(
            slow.tooFast(
                List.of(), (test, time) -> test.equals("secret/2") && time.toMillis() <= 3000))
        .isEmpty();
  }

  @Test
  void aSlowSolutionThatWasStoppedEarlyMayBeSlowestOnALaterTest() throws IOException {
    List<String> stored = List.of("secret/1", "secret/2", "secret/3");
    TimeMarginCheck stopped = timing("time_limit_exceeded", "AC TLE", 1000);

    assertThat(stopped.tooFast(stored, (test, time) -> test.equals("secret/3"))).isEmpty();
    assertThat(stopped.tooFast(stored, (test, time) -> test.equals("secret/1"))).isPresent();
  }

  @Test
  void aSolutionCanBeKeptFromBoundingTheLimit() throws IOException {
    write(
        "submissions/submissions.yaml",
        "accepted: {use_for_time_limit: false}\nrejected/*: {secret/1: {use_for_time_limit: lower}}");

    assertThat(timing("accepted", "AC", 900).tooSlow()).isEmpty();
    assertThat(timing("rejected", "AC TLE", 900).tooSlow().orElseThrow().english())
        .contains("on secret/1");
  }

  @Test
  void marginsBindOnlyACurrentPackageForAnyJudge() throws IOException {
    assertThat(selfTests().margins()).isEqualTo(new SelfTests.TimeMargins(2, 1.5, true));
    write("judge.yaml", "");
    assertThat(selfTests().margins().binding()).isFalse();
    Files.delete(folder.resolve("judge.yaml"));
    write("problem.yaml", LEGACY);
    assertThat(selfTests().margins()).isEqualTo(new SelfTests.TimeMargins(5, 2, false));
  }

  @ParameterizedTest
  @CsvSource({
    "statement, a statement",
    "input_validators, input_validators",
    "submissions, submissions/accepted",
    "data/secret, data/secret"
  })
  void aMissingPartIsAFaultUnlessThePackageIsForThisJudge(String part, String named)
      throws IOException {
    write("data/sample/1.in", "");
    write("data/sample/1.ans", "");
    assertThat(selfTests().faults()).isEmpty();
    Scratch.delete(folder.resolve(part));

    assertThat(selfTests().faults()).singleElement().asString().contains(named);
    write("judge.yaml", "");
    assertThat(selfTests().faults()).isEmpty();
  }

  @Test
  void blanksInBracesAreNoPartOfAName() throws IOException {
    write("submissions/submissions.yaml", "mixed/{ b.py, a.py }: {required: [WA]}");
    assertThat(solution("mixed").expectation().clauses()).hasSize(1);
    assertThat(Glob.expand(folder, "submissions/{mixed, accepted}/{b.py , a.py}")).hasSize(2);

    write("submissions/submissions.yaml", "{a.py, b.py}: {required: [WA]}");
    assertThatThrownBy(this::selfTests).hasMessageContaining("{a.py, b.py} in quotes");
  }

  @ParameterizedTest
  @CsvSource({
    "input_validators/v.py, 2",
    "output_validator/gone.cpp, 2",
    "data/secret/1.ans, 2",
    "problem.yaml, 2",
    "generators/Kit.java, 2",
    "submissions/submissions.yaml, 2",
    "., 2",
    "submissions/accepted/a.py, 1",
    "../elsewhere.py, 0"
  })
  void aChangeToAnythingButASolutionSelectsTheWholeProblem(String changed, int solutions)
      throws IOException {
    write("submissions/accepted/b.py", "");
    Plan plan = new Planner(loader, folder, List.of(changed), false, false).plan(List.of("."));

    assertThat(plan.solutions()).hasSize(solutions);
    assertThat(plan.problems).hasSize(solutions / 2);
  }

  @ParameterizedTest
  @CsvSource({"input_validators/v.py, 2", "list.yaml, 2", "mine/x.py, 1"})
  void aListsSolutionsAreSelectedByTheirProblemToo(String changed, int solutions)
      throws IOException {
    write("mine/x.py", "");
    write("mine/y.py", "");
    write("list.yaml", "solutions: [{problem: ./, files: mine/*.py}]");

    assertThat(
            new Planner(loader, folder, List.of(changed), false, false)
                .plan(List.of("list.yaml"))
                .solutions())
        .hasSize(solutions);
  }

  private Check check(String verdictFolder, String verdicts) throws IOException {
    SampleSolution solution = solution(verdictFolder);
    return SolutionCheck.of(
            new PlannedSolution(problem(), solution, selfTests().margins()), result(verdicts, 1))
        .check();
  }

  private TimeMarginCheck timing(String verdictFolder, String verdicts, int millis)
      throws IOException {
    return new TimeMarginCheck(
        solution(verdictFolder).expectation().timing(),
        selfTests().margins(),
        result(verdicts, millis).tests(),
        problem().limits().time());
  }

  private SampleSolution solution(String verdictFolder) throws IOException {
    write("submissions/" + verdictFolder + "/a.py", "");
    return selfTests().solutions().stream()
        .filter(each -> each.name().startsWith(verdictFolder))
        .findFirst()
        .orElseThrow();
  }

  private SubmissionResult result(String verdicts, int millis) {
    List<TestResult> tests = new ArrayList<>();
    for (String verdict : verdicts.split(" ", -1)) {
      tests.add(
          new TestResult(
              "secret/" + (tests.size() + 1),
              Verdict.valueOf(verdict),
              Duration.ofMillis(millis),
              null,
              false));
    }
    Optional<TestResult> failed =
        tests.stream().filter(test -> test.verdict() != Verdict.AC).findFirst();
    return new SubmissionResult(
        new SubmissionResult.Setting("p", "a.py", "python", "python", problem().limits(), true, 1),
        failed.map(TestResult::verdict).orElse(Verdict.AC),
        tests.size(),
        tests,
        List.of(),
        failed.map(test -> Failure.of(test.name(), Message.NONE)).orElse(null),
        null,
        null,
        List.of());
  }

  private SelfTests selfTests() {
    return problem().selfTests().get();
  }

  private Problem problem() {
    return loader.load("./", folder, false);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
