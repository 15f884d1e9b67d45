package dev.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.judge.language.tool.Tools;
import dev.judge.model.CompileError;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each language compiles one program, which then earns every verdict by its input. */
class OptionalLanguagesTest {
  private static final Limits LIMITS =
      new Limits(Duration.ofSeconds(10), Size.ofMegabytes(256), OutputLimit.DEFAULT);
  private static final Map<String, Program> PROGRAMS = new HashMap<>();

  private static final Map<String, String> ENVIRONMENT = environment();

  /** TEST_TOOLS names a folder of tools that the other tests are not to find. */
  private static Map<String, String> environment() {
    Map<String, String> all = new HashMap<>(System.getenv());
    all.merge(
        "PATH",
        all.getOrDefault("TEST_TOOLS", ""),
        (path, more) -> path + File.pathSeparator + more);
    return all;
  }

  @AfterAll
  static void closePrograms() {
    PROGRAMS.values().forEach(Program::close);
  }

  private static Language language(String id) {
    LanguageDescription description = KnownLanguages.require(id);
    Samples.need(
        !Tools.find(description.recipe().finder().commands().get(0), ENVIRONMENT).isEmpty(),
        description.name());
    return Samples.language(description, Samples.WORKSPACE, ENVIRONMENT);
  }

  private static Samples.Run run(String id, String input) {
    return run(id, input, LIMITS);
  }

  private static Samples.Run run(String id, String input, Limits limits) {
    Language language = language(id);
    Source source = Samples.sample("verdicts." + language.description().extensions().get(0));
    return Samples.run(
        PROGRAMS.computeIfAbsent(id, first -> Samples.compile(language, source)),
        Invocation.of(Content.of(input), List.of(), limits));
  }

  @ParameterizedTest
  @CsvSource({
    "pypy, IndexError",
    "javascript, TypeError",
    "rust, index out of bounds",
    "go, nil pointer",
    "kotlin, NoSuchElementException"
  })
  void aCrashHasItsCauseAndTheSolutionsOwnLine(String id, String cause) {
    Samples.Run run = run(id, "crash");
    assertThat(run.verdict()).isEqualTo(Verdict.RE);
    assertThat(run.message()).contains(cause);
    assertThat(run.line()).as(run.stderr()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({"pypy, 100000", "javascript, 300000", "rust, 300000", "go, 300000", "kotlin, 300000"})
  void deepRecursionFits(String id, String calls) {
    Samples.Run run = run(id, "deep");
    assertThat(run.stdout()).as(run.toString()).isEqualTo(calls);
  }

  @ParameterizedTest
  @ValueSource(strings = {"javascript", "rust", "go"})
  void aFullStackIsMemory(String id) {
    assertThat(run(id, "endless").verdict()).isEqualTo(Verdict.MLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pypy", "javascript", "rust", "go", "kotlin"})
  void liveDataCountsAsMemoryAndGarbageDoesNot(String id) {
    assertThat(run(id, "hoard").verdict()).isEqualTo(Verdict.MLE);
    assertThat(run(id, "huge").verdict()).isEqualTo(Verdict.MLE);
    Samples.Run garbage = run(id, "garbage");
    assertThat(garbage.verdict()).as(garbage.toString()).isEqualTo(Verdict.AC);
    assertThat(garbage.stdout()).isEqualTo("300");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pypy", "javascript", "rust", "go", "kotlin"})
  void aLongLoopIsTooSlow(String id) {
    assertThat(
            run(id, "spin", new Limits(Duration.ofMillis(300), LIMITS.memory(), LIMITS.output()))
                .verdict())
        .isEqualTo(Verdict.TLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pypy", "javascript", "rust", "go", "kotlin"})
  void otherFilesAreRefused(String id, @TempDir Path folder) throws IOException {
    Samples.needIsolation();
    assertThat(run(id, "file " + Files.writeString(folder.resolve("answer"), "42")).stdout())
        .isEqualTo("refused");
  }

  @ParameterizedTest
  @ValueSource(strings = {"path", "fd", "lines"})
  void nodeReadsItsInputInEachUsualWay(String way) {
    assertThat(run("javascript", way + "\n한글\n").stdout()).isEqualTo(way + "\n한글");
  }

  @Test
  void nodeLosesNoOutputWhenItExits() {
    assertThat(run("javascript", "exit").stdout().length()).isEqualTo(1_000_000);
  }

  @Test
  void aCrashInAThreadOfPyPyIsNoticed() {
    assertThat(run("pypy", "thread").line()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.js | let a; | let a; | already been declared",
        "a.rs | fn main() { | nothing(); } | cannot find function",
        "a.go | package main | func main() { nothing() } | undefined: nothing"
      })
  void aCompileErrorHasItsLine(String name, String first, String second, String text) {
    CompileError error =
        Samples.errors(
                language(KnownLanguages.ofFile(name).orElseThrow().id()),
                Samples.files(name, first + "\n" + second + "\n"))
            .get(0);
    assertThat(error.message().english()).contains(text);
    assertThat(error.place().line()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "import math; print(math.gcd(4, 6)) | pypy",
        "import only_for_cpython | python",
        "import math; math.added_later(1) | python",
        "print( | python"
      })
  void aJurysPythonRunsOnPyPyUnlessThatLacksSomething(String text, String chosen) {
    Language unused = language("pypy");
    assertThat(
            Samples.ENGINE
                .languages()
                .chooseAsJuriesDo(Samples.files("a.py", text), BuildOptions.DEFAULT)
                .id())
        .isEqualTo(chosen);
  }

  @ParameterizedTest
  @CsvSource({
    "pypy, apt install pypy3",
    "javascript, apt install nodejs",
    "rust, apt install rustc",
    "go, apt install golang-go",
    "kotlin, conda-forge kotlin"
  })
  void aMissingToolIsNotTheSolutionsFault(String id, String remedy) {
    LanguageDescription description = KnownLanguages.require(id);
    Language absent = Samples.language(description, Samples.WORKSPACE, Map.of());
    assertThatThrownBy(() -> absent.compile(description.selfTestSource(), BuildOptions.DEFAULT))
        .isInstanceOf(JudgeException.class)
        .hasMessageContaining("is not on the PATH")
        .hasMessageContaining(remedy);
  }

  @ParameterizedTest
  @CsvSource({"javascript, node", "rust, rustc", "go, go", "kotlin, kotlinc"})
  void theToolBehindAShimIsFound(String id, String command, @TempDir Path folder)
      throws IOException {
    Language direct = language(id);
    Path real = Tools.find(command, ENVIRONMENT).get(0);
    Samples.script(
        folder.resolve(command),
        "CONDA_PREFIX='" + real.getParent().getParent() + "' exec '" + real + "' \"$@\"");
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(Samples.pathBeginningWith(folder));
    assertThat(
            Samples.language(direct.description(), Samples.WORKSPACE, environment)
                .describeTools()
                .english())
        .isEqualTo(direct.describeTools().english());
  }
}
