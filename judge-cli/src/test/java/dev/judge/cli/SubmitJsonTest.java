package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.judge.model.Excerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The fields and exit codes that scripts rely on. */
class SubmitJsonTest {
  @Test
  void anAcceptedProgramHasItsFiguresAndNulls() throws IOException {
    JsonNode document = submit("verdicts/Right", 0);
    assertHolds(
        document,
        """
        {"schema": 1, "problem": "sum", "source": "Right.java", "language": "java", "verdict": "AC",
         "limits": {"timeMs": 5000, "memoryKb": 1064960, "outputKb": 8192}, "seed": 1,
         "passed": 1, "total": 1, "compileErrors": [], "failure": null, "counterexample": null}""");
    JsonNode test = document.at("/tests/0");
    assertHolds(
        test,
        """
        {"name": "1", "verdict": "AC", "process": "fresh"}""");
    assertThat(document.get("timeMs")).isEqualTo(test.get("timeMs"));
    assertThat(document.get("memoryKb")).isEqualTo(test.get("memoryKb"));
    assumeTrue(SharedJudge.ENGINE.workspace().sandbox().isolates(), "needs the launcher");
    assertThat(document.get("sandbox").asText()).isEqualTo("linux");
    assertThat(document.get("timeMs").intValue()).isPositive();
    assertThat(document.get("memoryKb").intValue()).isBetween(10_000, 200_000);
  }

  @Test
  void aFailureHoldsItsTestAndKeepsItsCodesInKorean() throws IOException {
    JsonNode document =
        submit(
            "verdicts/Product", 1, "--lang", "ko", "--time-limit", "7.5", "--memory-limit", "99");
    assertHolds(
        document,
        """
        {"verdict": "WA", "passed": 0,
         "limits": {"timeMs": 7500, "memoryKb": 101376, "outputKb": 8192}}""");
    assertHolds(
        document.get("failure"),
        """
        {"test": "1", "message": "line 1: expected 3, got 2", "sourceLine": null, "input": "1 2\\n",
         "expected": "3\\n", "actual": "2\\n", "stderr": "", "truncated": false}""");
  }

  @Test
  void aCrashHasItsLineAndTrace() {
    JsonNode failure = submit("verdicts/OffTheEnd", 1).get("failure");
    assertThat(failure.get("sourceLine").intValue()).isEqualTo(7);
    assertThat(failure.get("stderr").asText())
        .contains("at Main.main(OffTheEnd.java:7)")
        .doesNotContain("judge");
  }

  @Test
  void compileErrorsHaveLineAndColumn() throws IOException {
    JsonNode document = submit("verdicts/Typos", 1);
    assertHolds(
        document,
        """
        {"verdict": "CE", "timeMs": null, "memoryKb": null, "tests": [], "failure": null}""");
    assertHolds(
        document.at("/compileErrors/0"),
        """
        {"line": 7, "column": 19,
         "message": "incompatible types: int cannot be converted to java.lang.String"}""");
  }

  @Test
  void endlessOutputIsCutShort() {
    JsonNode document = submit("limits/EndlessOutput", 1, "--fresh");
    assertThat(document.get("verdict").asText()).isEqualTo("OLE");
    assertThat(document.at("/failure/truncated").booleanValue()).isTrue();
    assertThat(document.at("/failure/actual").asText()).hasSize(Excerpt.LIMIT);
  }

  private static JsonNode submit(String program, int exitCode, String... options) {
    List<String> arguments = new ArrayList<>(List.of("submit", "sum", program + ".java", "--json"));
    arguments.addAll(List.of(options));
    Cli.Reply reply = Cli.in(Cli.PROGRAMS).run(arguments.toArray());
    assertThat(reply.exitCode()).as(reply.toString()).isEqualTo(exitCode);
    return reply.json();
  }

  private static void assertHolds(JsonNode actual, String fields) throws IOException {
    for (Map.Entry<String, JsonNode> field : new ObjectMapper().readTree(fields).properties()) {
      assertThat((Object) actual.get(field.getKey()))
          .as(field.getKey())
          .isEqualTo(field.getValue());
    }
  }
}
