package dev.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.judge.cli.classwork.GradebookFile;
import dev.judge.grade.Roster;
import dev.judge.grade.Row;
import dev.judge.grade.SharedInputs;
import dev.judge.judging.JudgeOptions;
import dev.judge.model.Content;
import dev.judge.model.Counterexample;
import dev.judge.model.Excerpt;
import dev.judge.model.Failure;
import dev.judge.model.Legality;
import dev.judge.model.Score;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.submit.Submit;
import dev.judge.submit.SubmitPlan;
import dev.judge.text.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several problems, the gradebook, copies and common mistakes in {@code grade}. */
class ClassworkTest {
  private static final String ADD = "print(sum(map(int, input().split())))";
  private static final String TIMES = "a, b = map(int, input().split()); print(a * b)";

  @TempDir Path temp;

  @BeforeEach
  void writeProblems() throws IOException {
    write("add/1.in", "2 2", "add/1.out", "4", "add/2.in", "1 2", "add/2.out", "3");
    write("times/1.in", "3 3", "times/1.out", "9", "times/2.in", "1 5", "times/2.out", "5");
  }

  @Test
  void aNameOrElseTheTestsSayWhichProblemAProgramIsFor() throws IOException {
    write("c/김민수/add.py", ADD, "c/김민수/add_old.py", TIMES, "c/김민수/hw2.py", TIMES);
    write("c/=lee/a.py", "print(9)", "c/oh/times.py", ADD);

    Cli.Reply reply =
        grade("--problem ./add --problem ./times c --gradebook c/book.csv --csv g.csv --reports r");

    assertThat(reply.exitCode()).as(reply.err()).isZero();
    assertThat(reply.err()).contains("2 programs do not name a problem");
    assertThat(reply.out()).containsPattern("김민수 +times +김민수/hw2.py +AC");
    assertThat(Files.readAllLines(temp.resolve("c/book.csv")))
        .containsExactly(
            "\uFEFFstudent,total,add,times", "'=lee,0,,0", "oh,0,,0", "김민수,200,100,100");
    assertThat(Files.readAllLines(temp.resolve("g.csv")))
        .map(line -> line.substring(line.lastIndexOf(',') + 1))
        .containsExactly("problem", "times", "times", "add", "add", "times");
    assertThat(temp.resolve("r/=lee.txt")).content(UTF_8).contains("It counts for times");
  }

  @Test
  void theGradebookHoldsTheBestPartialScoreAndNoJudgeError() throws IOException {
    SubmissionResult.Setting setting =
        new SubmissionResult.Setting("p", "a", null, null, null, true, 1);
    SubmissionResult failed = SubmissionResult.notCompiled(setting, 1, List.of());
    try (GradebookFile book = new GradebookFile(temp.resolve("b.csv"), List.of("p"))) {
      for (String points : List.of("10", "32.5", "0")) {
        book.add(
            "kim",
            failed.withScore(
                new Score(new BigDecimal(points), BigDecimal.valueOf(60), null, true, List.of())));
      }
      book.add("lee", SubmissionResult.notJudged(setting, 1, Message.NONE));
      book.finish();
    }

    assertThat(Files.readAllLines(temp.resolve("b.csv"))).endsWith("kim,32.5,32.5", "lee,0,");
  }

  @Test
  void copiesAndMistakesAreInTheJsonAndOnAPage() throws IOException {
    String own =
        """
        import sys
        numbers = [int(word) for word in sys.stdin.read().split()]
        result = 1
        for i in range(len(numbers)):
            result = result * numbers[i] if numbers[i] else result
        print(result)
        """;
    write("c/kim.py", own, "c/lee.py", "# mine\n" + own.replace("result", "r"), "c/oh.py", ADD);

    JsonNode json = grade("--problem ./add c --json --mistakes --side-by-side p.html").json();

    assertThat(json.get("similar"))
        .hasToString("[{\"problem\":\"add\",\"a\":\"kim.py\",\"b\":\"lee.py\",\"score\":1.0}]");
    assertThat(json.get("mistakes")).hasSize(1);
    assertThat(json.at("/mistakes/0/count").asInt()).isEqualTo(2);
    assertThat(json.at("/mistakes/0/input").asText()).isEqualToIgnoringNewLines("1 2");
    assertThat(temp.resolve("p.html")).content(UTF_8).contains("100% · kim.py · lee.py", "<mark");
    assertThat(grade("./add c --similarity-only").out())
        .contains("100%  kim.py  lee.py", "never proof")
        .doesNotContain("WA");
    assertThat(grade("./add c --mistakes").out())
        .containsSubsequence("2 students fail on test 2", "1 2", "3", "2", "(kim, lee)");
  }

  @Test
  void aProgramTakesASmallerInputOnlyWhereItGoesWrongInTheSameWay() throws IOException {
    write("c/kim.py", TIMES, "c/lee.py", TIMES, "c/oh.py", "print(0)");
    Problem add = SharedJudge.problem(temp.resolve("add"));
    List<Row> rows =
        Roster.of(temp.resolve("c"), SharedJudge.ENGINE, path -> false, null, List.of(add)).rows();
    Map<Row, Counterexample> own =
        Map.of(
            rows.get(0), found("1 1", "2", "1"),
            rows.get(1), found("10 10", "20", "100"),
            rows.get(2), found("20 20", "40", "0"));

    try (Submit submit =
        new Submit(SharedJudge.ENGINE, add, JudgeOptions.DEFAULT, SubmitPlan.DEFAULT)) {
      assertThat(rows)
          .map(SharedInputs.of(own, submit, 2)::get)
          .map(each -> each.failure().input().text())
          .containsExactly("1 1", "1 1", "20 20");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "./add,missing DIR|ZIP",
    "--problem ./add,missing DIR|ZIP",
    "--json,'missing PROBLEM, DIR|ZIP'",
    "--problem ./add --problem ./add c,two problems are called add",
    "--problem ./add --problem ./times c --reference c/kim.py,describe one problem",
    "./add c --similarity-only --gradebook b.csv,gives no verdicts",
    "./add c --gradebook c/kim.py,does not replace",
    "./add c --side-by-side c/kim.py,does not replace",
    "./add c --gradebook b.csv --csv b.csv,named twice"
  })
  void aBadCommandLineIsFoundBeforeJudging(String line, String message) throws IOException {
    write("c/kim.py", ADD, "c/lee.py", ADD);

    Cli.Reply reply = grade(line);

    assertThat(reply.exitCode()).isEqualTo(2);
    assertThat(reply.err()).contains(message);
    assertThat(reply.out()).isEmpty();
    assertThat(temp.resolve("c/kim.py")).hasContent(ADD);
  }

  private static Counterexample found(String input, String answer, String output) {
    TestCase test = new TestCase(Counterexample.SHRUNK, Content.of(input), Content.of(answer));
    Failure failure =
        new Failure(
            test.name(),
            Message.NONE,
            null,
            1,
            Excerpt.of(test.input()),
            Excerpt.of(test.answer()),
            new Excerpt(output, false),
            Message.NONE,
            null,
            "");
    return new Counterexample(Verdict.WA, test, failure, false, null, Legality.VALIDATED);
  }

  private void write(String... namesAndTexts) throws IOException {
    ClassFiles files = new ClassFiles();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.with((namesAndTexts[i + 1] + "\n").getBytes(UTF_8), namesAndTexts[i]);
    }
    files.saveIn(temp);
  }

  private Cli.Reply grade(String line) {
    return Cli.in(temp).run((Object[]) ("grade " + line).split(" ", -1));
  }
}
