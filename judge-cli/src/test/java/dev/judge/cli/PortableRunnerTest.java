package dev.judge.cli;

import static dev.judge.cli.Sum.assertVerdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.language.Workspace;
import dev.judge.model.SubmissionResult;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Sandboxes;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where there is no launcher, the verdicts stay the same. */
class PortableRunnerTest {
  private static Engine engine;

  @BeforeAll
  static void openEngine() throws IOException {
    Scratch scratch = Scratch.open();
    engine = new Engine(new Workspace(Sandboxes.portable(scratch), Cache.open(scratch), scratch));
  }

  @AfterAll
  static void closeEngine() {
    engine.close();
  }

  @ParameterizedTest
  @CsvSource({
    "verdicts/Right, 10, AC, ''",
    "verdicts/Product, 10, WA, got 2",
    "verdicts/Typos, 10, CE, Typos.java:7",
    "verdicts/OffTheEnd, 10, RE, ArrayIndexOutOfBoundsException",
    "limits/ExitsWith3, 10, RE, status 3",
    "limits/ExitsWith134, 10, RE, ''",
    "limits/SaysOutOfMemory, 10, AC, ''",
    "limits/CatchesOutOfMemory, 10, MLE, ''",
    "limits/EndlessOutput, 3, OLE, 8 MB",
    "limits/Loop, 0.15, TLE, the limit is 0.15 s",
    "limits/Sleep, 1, TLE, still waiting",
  })
  @Execution(ExecutionMode.CONCURRENT)
  void givesTheTrueVerdict(String program, double seconds, Verdict verdict, String reason) {
    SubmissionResult result = Sum.judge(engine, Sum.FOLDER, program, Sum.limits(seconds, 64));
    assertVerdict(result, verdict, reason);
    assertThat(result.setting().isolated()).isFalse();
  }
}
