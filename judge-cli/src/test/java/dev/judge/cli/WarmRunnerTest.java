package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.judging.JudgeOptions;
import dev.judge.judging.StopRule;
import dev.judge.judging.VerdictRule;
import dev.judge.judging.check.Comparison;
import dev.judge.language.BuildOptions;
import dev.judge.language.Execution;
import dev.judge.language.Invocation;
import dev.judge.language.Program;
import dev.judge.language.WarmRun;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.sandbox.Cancellation;
import dev.judge.submit.SubmitPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The warm runner is an optimisation: with it or without it, every verdict is the same. */
class WarmRunnerTest {
  /** So that all tests meet the same warm JVM. */
  private static final JudgeOptions ONE_JOB = JudgeOptions.DEFAULT.withJobs(1);

  private static final SubmitPlan STORED_TESTS =
      new SubmitPlan(1, 0, StopRule.FIRST_FAILURE, Duration.ZERO);

  private static final Path READER = Sum.program("warm/Reader");

  @TempDir static Path sums;

  @BeforeAll
  static void writeTests() throws IOException {
    for (int test = 1; test <= 3; test++) {
      Files.writeString(sums.resolve(test + ".in"), (2 * test - 1) + " " + 2 * test + "\n");
      Files.writeString(sums.resolve(test + ".ans"), (4 * test - 1) + "\n");
    }
  }

  static Stream<Path> idiomsThatRunFresh() {
    return idioms().filter(file -> expectation(file).equals("AC fresh"));
  }

  @ParameterizedTest
  @MethodSource("idiomsThatRunFresh")
  void whatASharedJvmCouldChangeIsLeftToAFreshOne(Path file) {
    Invocation sum =
        Invocation.of(
            Content.of("1 2\n"), List.of(), SharedJudge.javaLimits(SharedJudge.problem(sums)));
    try (Program program = SharedJudge.compile(file)) {
      assertThat(warmOutput(program, sum)).isEmpty();
      assertThat(freshOutput(program, sum).strip()).isEqualTo("3");
    }
  }

  static Stream<Path> otherIdioms() {
    return idioms().filter(file -> !expectation(file).equals("AC fresh"));
  }

  @ParameterizedTest
  @MethodSource("otherIdioms")
  void aSharedJvmChangesNothing(Path file) {
    SubmissionResult result = judge(file, ONE_JOB);

    boolean ranWarm = result.tests().stream().anyMatch(TestResult::warm);
    String detail = result.failure() != null ? result.failure().test() : ranWarm ? "warm" : "fresh";
    assertThat(result.verdict() + " " + detail)
        .as(result.reason().english())
        .isEqualTo(expectation(file));
  }

  /** CounterexampleTest compares the others, and {@code judge verify} holds every verdict. */
  static Stream<SampleProgram> bundledPrograms() {
    return SampleProgram.all().filter(program -> !program.shrinks());
  }

  @ParameterizedTest
  @MethodSource("bundledPrograms")
  void aBundledProgramPrintsTheSameEitherWay(SampleProgram program) {
    assertSameOutput(program.problem(), program.file(), program.path().startsWith("accepted/"));
  }

  @ParameterizedTest
  @CsvSource({"knight, Knight.java, AC", "snake, Snake.java, WA"})
  void theExamplesGetTheirVerdictAndPrintTheSameEitherWay(
      String problem, String file, Verdict verdict) {
    Path example = Cli.ROOT.resolve("examples").resolve(file);

    assertThat(SharedJudge.submit(problem, Source.read(example), ONE_JOB, STORED_TESTS).verdict())
        .isEqualTo(verdict);
    assertSameOutput(problem, example, verdict == Verdict.AC);
  }

  /** Other tests show how each of these fails in a fresh JVM. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "limits/ExitsWith3",
        "limits/ExitsWith134",
        "limits/ThrowsAfterAnswer",
        "limits/ThrowsInThread",
        "limits/ThrowsOutOfMemory",
        "limits/CatchesOutOfMemory",
        "limits/HugeArray",
        "limits/OffHeap",
        "limits/ManyThreads",
        "saved/LeftOverFile"
      })
  void whatFailsFreshDoesNotEndNormallyWarm(String name) {
    Limits limits =
        new Limits(
            Duration.ofSeconds(10),
            Size.ofMegabytes(128),
            SharedJudge.problem(sums).limits().output());
    try (Program program = SharedJudge.compile(Sum.program(name))) {
      assertThat(warmOutput(program, Invocation.of(Content.of("1 2\n"), List.of(), limits)))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Loop", "Sleep", "EndlessOutput", "EndlessStderr"})
  void aWarmRunThatWouldNotEndIsGivenUp(String name) {
    Limits limits = new Limits(Duration.ofSeconds(1), Size.ofMegabytes(128), OutputLimit.DEFAULT);
    try (Program program = SharedJudge.compile(Sum.program("limits/" + name))) {
      assertThat(warmOutput(program, Invocation.of(Content.of("1 2\n"), List.of(), limits)))
          .isEmpty();
    }
  }

  @Test
  void onRequestEveryTestRunsFresh() {
    JudgeOptions fresh = new JudgeOptions(null, null, 1, true, BuildOptions.DEFAULT, null);

    assertThat(judge(READER, fresh).tests())
        .hasSize(3)
        .allMatch(test -> !test.warm() && test.verdict() == Verdict.AC);
  }

  @Test
  void timeAndMemoryComeFromFreshRuns() {
    SubmissionResult result = judge(READER, JudgeOptions.DEFAULT);

    List<TestResult> fresh = result.tests().stream().filter(test -> !test.warm()).toList();
    assertThat(fresh).isNotEmpty().hasSizeLessThan(result.total());
    assertThat(result.time())
        .isEqualTo(fresh.stream().map(TestResult::time).max(Duration::compareTo));
  }

  @Test
  void aLimitThatOnlyAWarmRunCouldMeetIsExceeded() {
    JudgeOptions tight =
        new JudgeOptions(Duration.ofMillis(8), null, 1, false, BuildOptions.DEFAULT, null);

    SubmissionResult result = judge(READER, tight);

    assertThat(result.verdict()).isEqualTo(Verdict.TLE);
  }

  /**
   * Runs the first tests in one warm JVM, and compares the last, which meets whatever the others
   * left behind, with a fresh run. For a right program the largest input comes last.
   */
  private static void assertSameOutput(String id, Path file, boolean right) {
    Problem problem = SharedJudge.problem(id);
    List<Content> inputs = problem.tests().stream().map(TestCase::input).toList();
    List<Content> chosen = new ArrayList<>(inputs.subList(1, 6));
    if (right) {
      chosen.add(Collections.max(inputs, Comparator.comparingLong(Content::size)));
    }
    Limits stated = SharedJudge.javaLimits(problem);
    Limits patient = new Limits(Duration.ofMinutes(1), stated.memory(), stated.output());
    try (Program program = SharedJudge.compile(file)) {
      List<Invocation> runs =
          chosen.stream().map(input -> Invocation.of(input, List.of(), patient)).toList();
      List<Optional<String>> warm = runs.stream().map(run -> warmOutput(program, run)).toList();
      assertThat(warm.get(runs.size() - 1))
          .hasValue(freshOutput(program, runs.get(runs.size() - 1)));
    }
  }

  /** Nothing unless the program ran warm and ended normally. */
  private static Optional<String> warmOutput(Program program, Invocation invocation) {
    return program.runWarm(invocation, new Cancellation()).orElse(null)
            instanceof WarmRun.Finished finished
        ? Optional.of(finished.stdout().text())
        : Optional.empty();
  }

  private static String freshOutput(Program program, Invocation invocation) {
    try (Execution run = program.run(invocation, new Cancellation())) {
      assertThat(VerdictRule.of(run, invocation.limits(), () -> Comparison.SAME).verdict())
          .as(run.stderr())
          .isEqualTo(Verdict.AC);
      return run.stdout().text();
    }
  }

  private static Stream<Path> idioms() {
    return SampleProgram.javaFiles(Cli.PROGRAMS.resolve("warm"));
  }

  /**
   * An idiom begins with its verdict in fresh JVMs, then "warm" or "fresh" for AC, or else the test
   * that it fails.
   */
  private static String expectation(Path idiom) {
    return Source.read(idiom).entry().text().lines().findFirst().orElseThrow().replace("// ", "");
  }

  private static SubmissionResult judge(Path file, JudgeOptions options) {
    SubmissionResult result = SharedJudge.submit(sums, Source.read(file), options, STORED_TESTS);
    assertThat(result.tests()).noneMatch(test -> test.warm() && test.verdict() != Verdict.AC);
    return result;
  }
}
