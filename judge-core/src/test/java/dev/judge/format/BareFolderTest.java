package dev.judge.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.judge.format.folder.TestFiles;
import dev.judge.format.folder.Tolerance;
import dev.judge.judging.check.Checker;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BareFolderTest {
  private static final List<String> LAYOUTS =
      List.of(
          "1.in 1.out",
          "2.in 2.ans",
          "3.IN 3.Out",
          "4.in.txt 4.out.txt",
          "01 01.a",
          "1 1.a",
          "big big.a",
          "input1.txt output1.txt",
          "input_1.txt output_1.txt",
          "INPUT2.TXT Output2.txt",
          "in1.txt out1.txt",
          "sample_input.txt sample_output.txt",
          "sampleInput3.txt sampleOutput3.txt",
          "input/1.txt output/1.txt",
          "in/1.txt out/1.txt",
          "In/x Out/x",
          "input/input00.txt output/output00.txt",
          "input/7.in output/7.out",
          "in/out-of-range.txt out/out-of-range.txt",
          "task.in.1 task.out.1",
          "task.dummy.in.2a task.dummy.out.2a",
          "out-of-range.in out-of-range.ans",
          "a/b/input.txt a/b/expected_output.txt",
          "c/in/1 c/out/1",
          "입력1.txt 출력1.txt");

  @TempDir Path folder;

  static List<String> layouts() {
    return LAYOUTS;
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void eachLayoutIsRead(String layout) throws IOException {
    write(layout);
    assertThat(pairs(load())).containsExactly(layout);
    assertThat(load().notices()).isEmpty();
    assertThat(TestFiles.answerBeside(folder.resolve(layout.split(" ", -1)[0])))
        .contains(folder.resolve(layout.split(" ", -1)[1]));
  }

  @Test
  void aLinkThatGitSavedAsTextIsFollowed() throws IOException {
    write("input1.txt output1.txt input2.txt");
    Files.writeString(folder.resolve("output1.txt"), "5\n");
    Files.writeString(folder.resolve("output2.txt"), "output1.txt");
    assertThat(load().tests())
        .extracting(test -> test.answer().text())
        .containsExactly("5\n", "5\n");
  }

  @Test
  void allLayoutsMixInOneFolder() throws IOException {
    write(String.join(" ", LAYOUTS));
    assertThat(pairs(load())).containsExactlyInAnyOrderElementsOf(LAYOUTS);
    assertThat(load().tests())
        .extracting(TestCase::name)
        .doesNotHaveDuplicates()
        .contains("1", "1-2", "input1", "task.in.1");
    assertThat(load().notices()).isEmpty();
  }

  @Test
  void everyOtherFileIsNamed() throws IOException {
    String others =
        "README.md Main.java input.py output.py 1.out 9.out input5.txt output6.txt 07 08.a q1.dat .timelimit out/Main.class";
    write("1.in 1.ans problem.md .DS_Store .git/config " + others);
    assertThat(pairs(load())).containsExactly("1.in 1.ans");
    assertThat(
            load().notices().stream()
                .flatMap(
                    notice -> Stream.of(notice.english().replaceFirst(".*: ", "").split(", "))))
        .containsExactlyInAnyOrder(others.split(" ", -1));
  }

  @Test
  void aFolderOfManyOtherFilesIsNamedOnce() throws IOException {
    write("1.in 1.ans");
    for (int i = 0; i < 30; i++) {
      write("src/A" + i + ".java");
    }
    assertThat(load().notices()).singleElement().hasToString("not used as tests: src/");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.in 1.out 2.in | 2.in has no answer",
        "1.in 1.out 2.ans | 2.ans has no input",
        "q1.dat a1.dat | not used as tests: a1.dat, q1.dat",
        "input1.txt | no file holds the answer: input1.txt"
      })
  void whatCannotBePairedIsRefusedWithTheCause(String files, String cause) throws IOException {
    write(files);
    assertThatThrownBy(this::load)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "has names that differ only in case")
  void anAnswerToTwoInputsIsRefused() throws IOException {
    whatCannotBePairedIsRefusedWithTheCause(
        "input1.txt Input1.txt output1.txt", "output1.txt could be the answer to each of");
  }

  @Test
  void aCompiledProgramIsNoAnswer() throws IOException {
    write("a.in");
    Files.write(folder.resolve("a.out"), new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 0, 0});
    assertThatThrownBy(this::load).hasMessageContaining("a.in has no answer");
  }

  @ParameterizedTest
  @CsvSource({"0.3333339 Yes, AC", "0.333335 Yes, WA", "0.333333 yes, WA", "3.33333e-1 Yes, AC"})
  void underAToleranceOnlyNumbersMayDiffer(String output, Verdict verdict) throws IOException {
    write("1.in");
    Files.writeString(folder.resolve("1.out"), "0.333333 Yes");
    Files.writeString(folder.resolve("judge.yaml"), "tolerance: 1e-6");
    assertThat(verdictOf(load(), output)).isEqualTo(verdict);
    assertThat(load().notices()).isEmpty();
  }

  @Test
  void theChosenToleranceOutranksThatOfTheFile() throws IOException {
    write("1.in");
    Files.writeString(folder.resolve("1.out"), "1000");
    Files.writeString(folder.resolve("judge.yaml"), "tolerance: 0\nkit: K.java");
    assertThat(verdictOf(load(), "1009")).isEqualTo(Verdict.WA);
    assertThat(verdictOf(BareFolder.load("p", folder, new Tolerance(0.01), List.of()), "1009"))
        .isEqualTo(Verdict.AC);
    assertThat(load().notices()).singleElement().asString().contains("kit is not applied");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "abc", "1e999", "0,001", ".nan"})
  void aToleranceThatIsNoNumberIsRefused(String text) throws IOException {
    write("1.in 1.out");
    Files.writeString(folder.resolve("judge.yaml"), "tolerance: " + text);
    assertThatThrownBy(this::load).hasMessageContaining("tolerance must be a number");
  }

  private static Verdict verdictOf(Problem problem, String output) {
    try (Checker checker =
        Checker.of(
            problem.checkRule(),
            () -> {
              throw new AssertionError();
            })) {
      return checker.check(problem.tests().get(0), Content.of(output)).verdict();
    }
  }

  private Problem load() {
    return BareFolder.load("p", folder, null, List.of());
  }

  private static List<String> pairs(Problem problem) {
    return problem.tests().stream()
        .map(test -> test.input().text().strip() + " " + test.answer().text().strip())
        .toList();
  }

  /** Each file holds its own name. */
  private void write(String names) throws IOException {
    for (String name : names.split(" ", -1)) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), name);
    }
  }
}
