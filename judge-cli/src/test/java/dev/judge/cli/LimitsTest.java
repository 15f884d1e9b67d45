package dev.judge.cli;

import static dev.judge.cli.Sum.assertVerdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.SubmissionResult;
import dev.judge.model.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that misbehave get the verdict that they earned. */
class LimitsTest {
  @ParameterizedTest
  @ValueSource(strings = {"Loop", "BusyThreads", "EndlessStderr"})
  void aBusyProgramRunsOutOfCpuTime(String program) {
    assertVerdict(
        Sum.judge("limits/" + program, Sum.limits(0.15, 64)),
        Verdict.TLE,
        "of CPU time; the limit is 0.15 s");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Sleep", "Deadlock"})
  @Execution(ExecutionMode.CONCURRENT)
  void aWaitingProgramIsToldFromABusyOne(String program) {
    assertVerdict(
        Sum.judge("limits/" + program, Sum.limits(1, 64)), Verdict.TLE, "still waiting after 3 s");
  }

  @ParameterizedTest
  @CsvSource({
    "OffHeap, MLE, needed more than 64 MB",
    "Garbage, AC, ''",
    "SaysOutOfMemory, AC, ''",
    "ThrowsOutOfMemory, RE, java.lang.OutOfMemoryError",
    "ExitsWith3, RE, status 3",
    "ExitsWith134, RE, status 134",
    "ThrowsAfterAnswer, RE, IllegalStateException: too late",
    "ThrowsInThread, RE, ArrayIndexOutOfBoundsException",
    "DeepRecursion, AC, ''",
    "Debugging, AC, ''",
    "MimicsTraces, AC, ''",
    "ManyThreads, RE, more than 256 threads",
  })
  void underASmallMemoryLimit(String program, Verdict verdict, String reason) {
    assertVerdict(Sum.judge("limits/" + program, Sum.limits(10, 64)), verdict, reason);
  }

  @Test
  void endlessOutputIsStopped() {
    assertVerdict(
        Sum.judge("limits/EndlessOutput", Sum.limits(3, 64)),
        Verdict.OLE,
        "printed more than 8 MB");
  }

  @Test
  void liveDataWithinTheLimitIsAccepted() {
    SubmissionResult result = Sum.judge("limits/Live300Megabytes", Sum.limits(10, 528));
    assertVerdict(result, Verdict.AC);
    assertThat(result.memory().orElseThrow()).isGreaterThan(Size.ofMegabytes(300));
  }

  @ParameterizedTest
  @ValueSource(strings = {"knight", "snake", "castle"})
  void endlessRecursionIsAStackOverflowUnderEachProblemsLimits(String problem) {
    SubmissionResult result = SharedJudge.submit(problem, Sum.program("limits/EndlessRecursion"));
    assertVerdict(result, Verdict.RE, "StackOverflowError");
    assertThat(result.failure().place().line()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NeverReads", "ClosesStreams"})
  void anUnreadInputBlocksNothing(String program, @TempDir Path temp) throws IOException {
    Path tests = Sum.oneTest(temp, "1 2\n".repeat(500_000), "3\n");
    assertVerdict(SharedJudge.submit(tests, Sum.program("limits/" + program)), Verdict.AC);
  }

  @Test
  void aSourceThatOverflowsTheCompilerIsACompileError() {
    String nested = "(".repeat(200_000) + "1" + ")".repeat(200_000);
    assertVerdict(Sum.judge(withField(nested)), Verdict.CE, "overflows the compiler");
    assertVerdict(Sum.judge("verdicts/Right"), Verdict.AC);
  }

  private static Source withField(String value) {
    return Source.of("Main.java", ("class Main { Object x = " + value + "; }").getBytes(UTF_8));
  }
}
