package dev.judge.cli;

import static dev.judge.cli.Sum.assertVerdict;

import dev.judge.model.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A JVM whose heap is full ends in a way that no solution's own exit looks like. */
class FullHeapTest {
  @ParameterizedTest
  @ValueSource(strings = {"HeapGrowth", "HugeArray", "CatchesOutOfMemory"})
  void isMemoryLimitExceeded(String program) {
    assertVerdict(
        Sum.judge("limits/" + program, Sum.limits(10, 64)), Verdict.MLE, "needed more than 64 MB");
  }

  @Test
  void isACompileErrorInTheCompiler() {
    assertVerdict(Sum.judge("compiler/Bloat"), Verdict.CE, "bloats the compiler");
    assertVerdict(Sum.judge("verdicts/Right"), Verdict.AC);
  }
}
