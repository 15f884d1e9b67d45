package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageTest {
  private static final Path ECHO = Draft.PROGRAMS.resolve("echo.py");

  @TempDir Path temp;
  private Draft draft;

  @BeforeEach
  void start() {
    draft = new Draft(temp.resolve("p"));
  }

  @Test
  void anOutputValidatorDecidesByItsExitStatusAndExplainsByItsMessage() throws IOException {
    draft
        .write("problem.yaml", Draft.LEGACY + "validation: custom\nvalidator_flags: a 010")
        .program("told.py", "output_validators/told.py");

    draft.test("secret/1", "42", "x");
    assertThat(submit(ECHO).verdict()).isEqualTo(Verdict.AC);

    draft.test("secret/1", "43", "x");
    SubmissionResult wrong = submit(ECHO);
    assertThat(wrong.verdict()).isEqualTo(Verdict.WA);
    assertThat(wrong.failure().judgeMessage()).isEqualTo("answer x; flags a 010");

    draft.test("secret/1", "0", "x");
    SubmissionResult broken = submit(ECHO);
    assertThat(broken.verdict()).isEqualTo(Verdict.JE);
    assertThat(broken.reason().english()).contains("output_validators/told.py", "exit status 0");

    draft.write("output_validators/told.py", "def");
    assertThat(submit(ECHO).reason().english()).contains("told.py does not compile");
  }

  @Test
  void anOutputValidatorMayBeAFolderOfCppFiles() throws IOException {
    for (String file : List.of("main.cpp", "parity.cpp", "parity.h")) {
      draft.program("parity/" + file, "output_validator/" + file);
    }
    draft
        .write("problem.yaml", Draft.CURRENT)
        .test("secret/1", "3", "5")
        .test("secret/2", "3", "4");

    assertThat(submit(ECHO).tests())
        .extracting(TestResult::verdict)
        .containsExactly(Verdict.AC, Verdict.WA);
  }

  @Test
  void aValidatorCannotReadOtherFiles() throws IOException {
    assumeTrue(SharedJudge.ENGINE.workspace().sandbox().isolates());
    draft
        .write(
            "problem.yaml",
            Draft.LEGACY
                + "validation: custom\nvalidator_flags: "
                + draft.folder().resolve("problem.yaml"))
        .program("peek.py", "output_validators/peek.py")
        .test("secret/1", "", "");

    assertThat(submit(ECHO).verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void stderrCountsTowardsTheOutputLimit() throws IOException {
    draft.write("problem.yaml", "limits: {output: 1}").test("secret/1", "noise", "noise");

    assertThat(submit(Draft.PROGRAMS.resolve("obey.py")).verdict()).isEqualTo(Verdict.OLE);
  }

  @Test
  void inputValidatorsServeValidateRunAndVerify() throws IOException {
    draft
        .write("problem.yaml", Draft.CURRENT + "colour: red")
        .program("small.py", "input_validators/small.py")
        .write("input_validators/shape.ctd", "INT(1,100) NEWLINE")
        .write("data/secret/few/test_group.yaml", "input_validator_args: {small: [5]}")
        .test("secret/few/1", "6", "6")
        .test("secret/many/1", "6", "6")
        .test("invalid_output/1", "6", "6")
        .write("data/invalid_output/1.out", "6")
        .program("echo.py", "submissions/accepted/echo.py")
        .write("submissions/accepted/echo.hs", "main = interact id")
        .write("submissions/accepted/old.py", "#!/usr/bin/env python2\nprint input()");

    Cli.Reply validated =
        Cli.in(temp).run("validate", "./p", "p/data/secret/few/1.in", "p/data/secret/many/1.in");
    assertThat(validated.exitCode()).isEqualTo(1);
    assertThat(validated.out())
        .contains(
            "few/1.in: input_validators/small.py rejects it", "too large", "many/1.in: legal");
    assertThat(validated.err()).contains("shape.ctd was not run", "unknown key \"colour\"");

    assertThat(Cli.in(temp).typing("101").run("run", "./p", ECHO).err())
        .contains("not legal", "too large");

    Cli.Reply verified = Cli.in(temp).run("verify", "./p", "--json");
    assertThat(verified.exitCode()).isEqualTo(1);
    assertThat(failures(verified)).containsOnlyKeys("package", "secret/few/1", "invalid_output/1");
    assertThat(verified.out() + verified.err())
        .contains("echo.hs", "Python 2", "shape.ctd was not run");
  }

  @Test
  void legacyFoldersPermitMoreThanCurrentOnes() throws IOException {
    withRequiredParts()
        .test("secret/1", "a", "b")
        .test("secret/2", "slow", "slow")
        .program("spin.py", "submissions/time_limit_exceeded/spin.py");

    draft.write("problem.yaml", "limits: {time_limit: 0.4}");
    assertThat(failures(Cli.in(temp).run("verify", "./p", "--json"))).isEmpty();

    draft.write(
        "problem.yaml",
        "problem_format_version: 2025-09\nlimits: {time_limit: 0.4, time_resolution: 0.1}");
    assertThat(failures(Cli.in(temp).run("verify", "./p", "--json")))
        .containsOnlyKeys("time_limit_exceeded/spin.py");
  }

  @Test
  void submissionsYamlReplacesAndAddsDemands() throws IOException {
    withRequiredParts()
        .write("problem.yaml", Draft.CURRENT)
        .program("told.py", "output_validator/told.py")
        .test("secret/easy/1", "42", "first")
        .test("secret/hard/1", "43", "second")
        .test("secret/hard/2", "crash", "");
    for (String name :
        List.of("wrong_answer/a", "rejected/b", "rejected/c", "rejected/d", "mixed/e")) {
      draft.program("obey.py", "submissions/" + name + ".py");
    }
    draft.write(
        "submissions/submissions.yaml",
        """
        wrong_answer: {permitted: [AC, WA, RTE], message: answer first}
        rejected/{b,c}.py:
          secret/easy: {permitted: [AC]}
        rejected/c*:
          secret/easy: {required: [WA]}
        rejected/d.py: {message: answer third}
        mixed/*:
          secret/h*: {permitted: [WA]}
        """);

    Map<String, String> failures = failures(Cli.in(temp).run("verify", "./p", "--json"));

    assertThat(failures).containsOnlyKeys("rejected/c.py", "rejected/d.py", "mixed/e.py");
    assertThat(failures.get("rejected/c.py")).contains("secret/easy ends in WA");
    assertThat(failures.get("rejected/d.py")).contains("answer third");
    assertThat(failures.get("mixed/e.py")).contains("secret/hard/2");
  }

  @Test
  void aDomjudgeTagStandsInForAFolder() throws IOException {
    draft
        .write("domjudge-problem.ini", "timelimit=5")
        .test("secret/1", "a", "b")
        .write("submissions/mixed/a.py", "# @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n")
        .write("submissions/mixed/b.py", "# @EXPECTED_RESULTS@: RUN-ERROR\n");

    assertThat(failures(Cli.in(temp).run("verify", "./p", "--json")))
        .containsOnlyKeys("mixed/b.py");
  }

  @Test
  void showAndSolveSayWhatAPackageHasAndLacks() throws IOException {
    draft.write("problem.yaml", "").test("secret/1", "", "").write("problem.pdf", "%PDF");
    assertThat(Cli.in(temp).run("show", "./p").out()).contains("is a PDF: problem.pdf");

    draft.write("problem_statement/problem.sv.tex", "% use a sieve\nAddera talen.");
    assertThat(Cli.in(temp).run("show", "./p").out())
        .contains("Addera talen.")
        .doesNotContain("sieve");
    assertThat(Cli.in(temp).typing("").run("validate", "./p").err()).contains("input_validators/");
    assertThat(Cli.in(temp).run("solve", "./p").err())
        .contains("has no right solution", "--reference");
  }

  /** Those that a test does not care about, in a language that is skipped. */
  private Draft withRequiredParts() throws IOException {
    return draft
        .write("problem.pdf", "%PDF")
        .write("input_validators/any.ctd", "EOF")
        .write("submissions/accepted/any.hs", "");
  }

  private SubmissionResult submit(Path program) {
    return SharedJudge.submit(draft.folder(), program);
  }

  private static Map<String, String> failures(Cli.Reply reply) {
    Map<String, String> failures = new HashMap<>();
    assertThat(reply.json().path("checks")).as("%s", reply).isNotEmpty();
    for (JsonNode check : reply.json().get("checks")) {
      if (!check.get("ok").asBoolean()) {
        failures.put(check.get("name").asText(), check.get("message").asText());
      }
    }
    return failures;
  }

  @Test
  void aPackagesProgramsMayBeOfALaterOrEarlierCpp() throws IOException {
    draft.write("problem.yaml", Draft.LEGACY).test("secret/1", "7", "7");
    Path later = Draft.PROGRAMS.resolve("later.cpp");

    assertThat(submit(later).verdict()).isEqualTo(Verdict.AC);
    assertThat(submit(Draft.PROGRAMS.resolve("earlier.cpp")).verdict()).isEqualTo(Verdict.AC);
    assertThat(SharedJudge.submit(Sum.FOLDER, Draft.PROGRAMS.resolve("earlier.cpp")).verdict())
        .isEqualTo(Verdict.CE);
  }

  @Test
  void aProgramThatIsAFolderRunsWithAllItsFiles() throws IOException {
    withRequiredParts()
        .write("problem.yaml", Draft.CURRENT)
        .test("secret/1", "a", "b")
        .write("input_validators/v/__init__.py", "")
        .write("input_validators/v/codes.py", "VALID = 42")
        .write("input_validators/v/__main__.py", "from . import codes\nexit(codes.VALID)")
        .write("submissions/accepted/py/helper.py", "WORD = 'b'")
        .write("submissions/accepted/py/solve.py", "import helper\nprint(helper.WORD)")
        .write("submissions/accepted/c/table.txt", "b")
        .write("submissions/accepted/c/body.inc", "putchar(getc(fopen(\"table.txt\", \"r\")));")
        .write(
            "submissions/accepted/c/m.c",
            "#include <stdio.h>\nint main(void) {\n#include \"body.inc\"\n}")
        .write("submissions/accepted/nested/lib/main.py", "")
        .write("submissions/accepted/nested/main.py", "print('b')")
        .write("submissions/accepted/three.py3", "print('b')");

    Cli.Reply reply = Cli.in(temp).run("verify", "./p", "--json");

    assertThat(failures(reply)).isEmpty();
    assertThat(reply.json().get("checks").findValuesAsText("name"))
        .contains("accepted/py", "accepted/c", "accepted/three.py3");
  }

  @Test
  void namesThatTheCurrentVersionIgnoresAreLeftOutAloud() throws IOException {
    withRequiredParts()
        .write("problem.yaml", Draft.CURRENT)
        .test("secret/1", "a", "a")
        .test("secret/1 copy", "a", "b")
        .program("echo.py", "submissions/accepted/echo.py")
        .write("submissions/accepted/old (1).py", "");

    Cli.Reply reply = Cli.in(temp).run("verify", "./p", "--json");
    assertThat(failures(reply)).isEmpty();
    assertThat(reply.out()).contains("data/secret/1 copy is left out", "old (1).py");

    draft.write("judge.yaml", "");
    assertThat(submit(ECHO).failure().test()).isEqualTo("secret/1 copy");
  }

  @Test
  void aContestsFolderIsVerifiedProblemByProblem() throws IOException {
    withRequiredParts()
        .write("problem.yaml", Draft.LEGACY)
        .test("secret/1", "a", "a")
        .program("echo.py", "submissions/accepted/echo.py");
    assertThat(Cli.in(temp).run("verify", ".").exitCode()).isZero();

    new Draft(temp.resolve("guess")).write("problem.yaml", "type: submit-answer");
    Cli.Reply reply = Cli.in(temp).run("verify", ".", "--json");

    assertThat(reply.exitCode()).isEqualTo(2);
    assertThat(failures(reply)).containsOnlyKeys("package");
    assertThat(reply.out()).contains("submit-answer", "accepted/echo.py");
  }

  @Test
  void runChecksAStoredTestsInputAgainstItsAnswer() throws IOException {
    draft.write("problem.yaml", Draft.LEGACY).test("secret/1", "a", "b");

    Cli.Reply stored = Cli.in(temp).typing("a\r\n").run("run", "./p", ECHO);
    assertThat(stored.exitCode()).isEqualTo(1);
    assertThat(stored.out()).contains("--- right answer\nb\n", "WRONG ANSWER");
    assertThat(Cli.in(temp).typing("c").run("run", "./p", ECHO).out()).contains("not checked");
  }

  @Test
  void aBrokenValidatorsOwnReasonIsShown() throws IOException {
    draft
        .write("problem.yaml", Draft.CURRENT)
        .write(
            "output_validator/v.py",
            "import sys\nprint('bad jury answer', file=open(sys.argv[3] + 'judgeerror.txt', 'w'))")
        .test("secret/1", "a", "a");

    assertThat(submit(ECHO).reason().english()).contains("bad jury answer");
  }
}
