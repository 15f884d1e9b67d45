package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counterexamples for a problem without a kit: the largest sum of neighbours. */
class AnyProblemTest {
  private static final Path EXAMPLE = Cli.ROOT.resolve("examples/best-streak");
  private static final Path TESTS = EXAMPLE.resolve("tests");
  private static final Path WRONG = EXAMPLE.resolve("Fast.java");
  private static final Path RIGHT = EXAMPLE.resolve("Slow.java");

  /** The same two programs in Python, which starts sooner. */
  private static final String WRONG_PYTHON = largestSum("0, ");

  private static final String RIGHT_PYTHON = largestSum("");

  @TempDir Path folder;

  private static String largestSum(String besides) {
    return """
        n, *a = map(int, open(0).read().split())
        print(max([%s*(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1))]))
        """
        .formatted(besides);
  }

  @BeforeEach
  void writeTheWrongProgram() throws IOException {
    Files.writeString(folder.resolve("fast.py"), WRONG_PYTHON);
  }

  @Test
  void threeSamplesAndABruteForceGiveTheSmallestInputThatStaysInsideThem() {
    Cli.Reply reply =
        run(
            "stress",
            TESTS,
            WRONG,
            "--reference",
            RIGHT,
            "--seed",
            1,
            "--shrink-seconds",
            60,
            "--json");
    JsonNode found = reply.json().get("counterexample");
    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(found.get("input").asText()).isEqualTo("2\n-1 -1\n");
    assertThat(found.get("legality").asText()).isEqualTo("assumed");
    assertThat(found.get("shrunk").asBoolean()).isTrue();
    assertThat(reply.json().at("/notes/0").asText()).contains("Legality is assumed", "shape.txt");
  }

  @Test
  void aDeclaredShapeWidensTheSearchAndRandomTestsFindWhatTheSamplesMiss() throws IOException {
    assertThat(run("shape", TESTS).out()).isEqualTo("n: 2..8\na[n]: -9..9\n");
    Files.writeString(folder.resolve("wide.txt"), "n: 1..100\r\na[n]: -1000..1000\r\n");
    JsonNode result =
        run(
                "submit",
                TESTS,
                WRONG,
                "--reference",
                RIGHT,
                "--shape",
                "wide.txt",
                "--random",
                8,
                "--shrink-seconds",
                60,
                "--json")
            .json();
    assertThat(result.at("/failure/test").asText()).startsWith("random/");
    assertThat(result.at("/counterexample/input").asText()).isEqualTo("1\n-1\n");
    assertThat(result.at("/counterexample/legality").asText()).isEqualTo("declared");
    assertThat(result.get("notes")).isEmpty();
  }

  @Test
  void aValidatorHasTheLastWordAndAFindCanBeKept() throws IOException {
    Draft draft =
        pack()
            .write(
                "input_validators/odd.py",
                "import sys\nn, *a = map(int, sys.stdin.read().split())\nsys.exit(42 if n > 1 and max(a) != -1 else 43)\n");
    JsonNode found =
        run(
                "submit",
                "p",
                "fast.py",
                "--language=python",
                "--save",
                "p",
                "--shrink-seconds",
                60,
                "--json")
            .json()
            .get("counterexample");
    assertThat(found.get("input").asText()).isEqualTo("2\n-2 -2\n");
    assertThat(found.get("legality").asText()).isEqualTo("validated");
    assertThat(draft.read("data/secret/counterexample-1.ans")).isEqualTo("-2\n");
  }

  @Test
  void nobodyIsBlamedWhereTwoRightSolutionsDisagree() throws IOException {
    pack().write("submissions/accepted/other.py", WRONG_PYTHON);
    JsonNode result =
        run("stress", "p", "fast.py", "--language=python", "--seed", 1, "--runs", 60, "--json")
            .json();
    assertThat(result.get("verdict").asText()).isEqualTo("AC");
    assertThat(result.get("runs").asInt()).isEqualTo(60);
  }

  @Test
  void whereLegalityIsAssumedAnyRightSolutionCanDropAnInput() throws IOException {
    pack()
        .write("submissions/accepted/slow2.py", RIGHT_PYTHON)
        .write("submissions/accepted/third.py", WRONG_PYTHON);
    Files.writeString(folder.resolve("shape.txt"), "n: 2..5\na[n]: -9..9\n");
    assertThat(
            run("stress", "p", "fast.py", "--language=python", "--seed", 1, "--runs", 60)
                .exitCode())
        .isZero();
    assertThat(
            run(
                    "stress",
                    "p",
                    "fast.py",
                    "--language=python",
                    "--seed",
                    1,
                    "--runs",
                    60,
                    "--shape",
                    "shape.txt")
                .exitCode())
        .isOne();
  }

  @Test
  void aCandidateIsJudgedWithTheFlagsOfTheTestThatItCameFrom() throws IOException {
    Draft draft =
        new Draft(folder.resolve("p"))
            .write("problem.yaml", Draft.LEGACY)
            .test("secret/near/1", "1\n-1", "-1")
            .test("secret/near/2", "1\n-9", "-9")
            .write(
                "data/secret/near/testdata.yaml",
                "output_validator_flags: float_absolute_tolerance 3.5\n");
    draft.write("submissions/accepted/slow.py", RIGHT_PYTHON);
    assertThat(
            run("submit", "p", "fast.py", "--language=python", "--shrink-seconds", 60, "--json")
                .json()
                .at("/counterexample/input")
                .asText())
        .isEqualTo("1\n-4\n");
  }

  @Test
  void aRandomInputGetsTheFlagsThatTheSecretTestsHave() throws IOException {
    new Draft(folder.resolve("p"))
        .write("problem.yaml", Draft.LEGACY)
        .test("secret/near/1", "1", "0.333")
        .write("data/secret/near/testdata.yaml", "output_validator_flags: float_tolerance 1e-2\n")
        .write("shape.txt", "n: 1..5\n")
        .write("submissions/accepted/right.py", "print(int(input()) / 3)\n");
    Files.writeString(folder.resolve("rounds.py"), "print(round(int(input()) / 3, 3))\n");

    Cli.Reply reply = run("stress", "p", "rounds.py", "--runs", 10, "--seed", 1);

    assertThat(reply.exitCode()).as(reply.out()).isZero();
  }

  @Test
  void anInputIsNotCalledTheSmallestIfTheTimeRanOutBeforeAnyCut() throws IOException {
    pack();

    String screen =
        run("submit", "p", "fast.py", "--language=python", "--shrink-seconds", 0.001).out();

    assertThat(screen)
        .contains("Failing input", "within 0.001 s or 2000 runs. --shrink-seconds")
        .doesNotContain("Smallest");
  }

  @Test
  void theCommandOnTheScreenJudgesWithThoseFlagsToo() throws IOException {
    Draft draft =
        new Draft(folder.resolve("p"))
            .write("problem.yaml", Draft.LEGACY)
            .test("secret/cased/1", "5", "Yes")
            .test("secret/other/1", "4", "Yes")
            .write("data/secret/cased/testdata.yaml", "output_validator_flags: case_sensitive\n")
            .write("shape.txt", "n: 1..5\n");
    draft.write("submissions/accepted/right.py", "print('Yes')\n");
    Files.writeString(folder.resolve("loud.py"), "print('YES')\n");

    String screen = run("submit", "p", "loud.py").out();
    String command = screen.replaceFirst("(?s).*judge (run .*?)\n.*", "$1").replace("'", "");

    assertThat(command).endsWith(" --flags-of=secret/cased/1");
    assertThat(run((Object[]) command.split(" ")).out()).contains("WRONG ANSWER");
    assertThat(run((Object[]) command.replace("cased/1", "none").split(" ")).err())
        .contains("has no test \"secret/none\"");
  }

  @Test
  void aRightSolutionThatDoesNotWorkChangesNoVerdict() throws IOException {
    pack().write("submissions/accepted/slow.py", "def slow(");
    JsonNode result = run("submit", "p", "fast.py", "--language=python", "--json").json();
    assertThat(result.get("verdict").asText()).isEqualTo("WA");
    assertThat(result.get("counterexample").isNull()).isTrue();
    assertThat(result.at("/notes/0").asText())
        .contains("No smaller input", "slow.py does not compile");
  }

  @Test
  void aBadShapeGetsItsLineAndAGoodOneValidatesAndGenerates() throws IOException {
    Draft draft = pack().write("shape.txt", "n: 1..3\na[m]: 5..6\n");
    Cli.Reply refused = run("generate", "p");
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("shape.txt", "line 2").hasLineCount(1);

    draft.write("shape.txt", "n: 1..3\na[n]: 5..6\n");
    assertThat(run("generate", "p", "--seed", 1).out()).matches("[1-3]\n[56]( [56]){0,2}\n");
    assertThat(Cli.in(folder).typing("1\n7\n").run("validate", "p").out()).contains("line 2", "7");
  }

  private Draft pack() throws IOException {
    return new Draft(folder.resolve("p"))
        .write("problem.yaml", Draft.LEGACY)
        .test("sample/1", "2\n9 1", "10")
        .test("sample/2", "5\n3 -4 2 5 -1", "7")
        .test("secret/1", "4\n-7 -9 -5 -8", "-5")
        .write("submissions/accepted/slow.py", RIGHT_PYTHON);
  }

  private Cli.Reply run(Object... arguments) {
    return Cli.in(folder).run(arguments);
  }
}
