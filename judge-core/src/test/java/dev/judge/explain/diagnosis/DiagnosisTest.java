package dev.judge.explain.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.judge.format.ProblemLoader;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.StopRule;
import dev.judge.language.BuildOptions;
import dev.judge.language.Execution;
import dev.judge.language.Instruments;
import dev.judge.language.Invocation;
import dev.judge.language.Program;
import dev.judge.model.Content;
import dev.judge.model.Diagnosis;
import dev.judge.model.JudgeException;
import dev.judge.model.Source;
import dev.judge.model.SubmissionResult;
import dev.judge.problem.Problem;
import dev.judge.sandbox.Cancellation;
import dev.judge.submit.Submit;
import dev.judge.submit.SubmitPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real programs on the problem of printing the product of two numbers. */
class DiagnosisTest {
  private static Engine engine;
  private static Problem problem;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    engine = Engine.open(true);
    Files.writeString(folder.resolve("1.in"), "2 3\n");
    Files.writeString(folder.resolve("1.out"), "6\n");
    Files.writeString(folder.resolve("2.in"), "100000 70000\n");
    Files.writeString(folder.resolve("2.out"), "7000000000\n");
    try (ProblemLoader loader = new ProblemLoader()) {
      problem = loader.load(folder.toString(), folder, false);
    }
  }

  @AfterAll
  static void close() {
    engine.close();
  }

  private static SubmissionResult judge(String file, Duration limit, SubmitPlan plan) {
    JudgeOptions options = new JudgeOptions(limit, null, 1, true, BuildOptions.DEFAULT, null);
    try (Submit submit = new Submit(engine, problem, options, plan)) {
      return submit.judge(
          Source.read(Path.of("src/test/resources/dev/judge/explain/diagnosis", file)));
    }
  }

  private static String summary(SubmissionResult result) {
    Diagnosis found = result.diagnosis();
    return result.verdict()
        + (found == null ? "" : " " + found.kind().id() + " " + found.place().line());
  }

  @ParameterizedTest
  @CsvSource({
    "overflow.c, WA overflow 6",
    "past_the_end.cpp, WA out-of-bounds 7",
    "index.py, RE out-of-bounds 2",
    "Overflow.java, WA overflow 7",
    "HarmlessOverflow.java, WA"
  })
  void aFaultIsShownAtItsLineIfItMatters(String file, String expected) {
    assertThat(summary(judge(file, Duration.ofSeconds(5), SubmitPlan.DEFAULT))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"endless.c, 6", "endless.py, 4", "Endless.java, 5"})
  void anEndlessLoopIsShownAtItsLine(String file, int line) {
    assertThat(summary(judge(file, Duration.ofMillis(400), SubmitPlan.DEFAULT)))
        .isEqualTo("TLE endless-loop " + line);
  }

  @Test
  void aCallerWhoWantsOnlyTheVerdictGetsNoDiagnosis() {
    assertThat(
            summary(
                judge(
                    "index.py",
                    Duration.ofSeconds(5),
                    SubmitPlan.unexplained(StopRule.FIRST_FAILURE))))
        .isEqualTo("RE");
  }

  @Test
  void aSanitizedRunAloneReadsItsMemoryMapAndNothingElseOfProc() {
    assumeTrue(engine.workspace().sandbox().isolates());
    Source source =
        Source.read(Path.of("src/test/resources/dev/judge/explain/diagnosis/own_proc.c"));
    Invocation invocation = Invocation.of(Content.of(""), List.of(), problem.limits());
    try (Program program =
            engine.compile(source, BuildOptions.DEFAULT, error -> new JudgeException(error));
        Instruments.CheckedRun checked =
            program.instruments().check(invocation, new Cancellation()).orElseThrow();
        Execution plain = program.run(invocation, new Cancellation())) {
      assertThat(checked.execution().stdout().text()).isEqualTo("maps 1, status 0");
      assertThat(plain.stdout().text()).isEqualTo("maps 0, status 0");
    }
  }
}
