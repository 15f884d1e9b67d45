package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of a package that take running programs to tell. */
class VerifyPackageTest {
  @TempDir Path temp;
  private Draft draft;

  @BeforeEach
  void aMinimalPackage() throws IOException {
    draft =
        new Draft(temp)
            .write("problem.yaml", Draft.CURRENT)
            .write("statement/problem.en.md", "Echo.")
            .write(
                "input_validators/v.py",
                "import sys\nsys.exit(43 if 13 in sys.stdin.buffer.read() else 42)")
            .program("echo.py", "submissions/accepted/echo.py")
            .test("secret/1", "a", "a");
  }

  @Test
  void validatorsGetATestAsItIsStored() throws IOException {
    draft.test("secret/2", "a\r", "a").test("secret/3", "a", "\uFEFFa");

    assertThat(verify(1))
        .containsPattern("FAILED: .*secret/2: .*illegal input.*with LF")
        .containsPattern("FAILED: .*secret/3: .*rejected.*without a BOM");
    draft.write("judge.yaml", "");
    assertThat(verify(0)).containsPattern("warning: .*secret/2: .*1 more test");
  }

  @Test
  void anOutputValidatorThatAcceptsAnythingFails() throws IOException {
    draft.write("output_validator/v.py", "exit(42)");

    assertThat(verify(1)).contains("output validator: expected valid, got accepted");
  }

  @Test
  void aSlowSolutionMustBeSlowByTheStatedMargin() throws IOException {
    draft
        .write(
            "problem.yaml",
            "problem_format_version: 2025-09\nlimits: {time_limit: 0.3, time_resolution: 0.1, time_multipliers: {time_limit_to_tle: 9}}")
        .write(
            "submissions/time_limit_exceeded/a.py",
            "import time\nwhile time.process_time() < 0.4: pass\nprint(input())");

    assertThat(verify(1)).contains("a.py: is too slow by too little");
  }

  private String verify(int exitCode) {
    Cli.Reply reply = Cli.in(temp).run("verify", ".");
    assertThat(reply.exitCode()).as("%s", reply).isEqualTo(exitCode);
    return reply.out();
  }
}
