package dev.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.language.python.Interpreter;
import dev.judge.language.tool.Tools;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Sandboxes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** C and Python get their true verdicts without the launcher, on whatever system runs this. */
class PortableVerdictsTest {
  private static final Scratch SCRATCH = Scratch.open();
  private static final Engine ENGINE =
      new Engine(new Workspace(Sandboxes.portable(SCRATCH), Cache.open(SCRATCH), SCRATCH));
  private static final Map<String, Program> PROGRAMS = new HashMap<>();

  @AfterAll
  static void close() {
    ENGINE.close();
  }

  private static Program compile(String file) {
    Source source = Samples.sample(file);
    if (file.endsWith(".py")) {
      return Samples.compile(pythonAsOnOtherSystems(), source);
    }
    Samples.need(!Tools.find("gcc", System.getenv()).isEmpty(), "gcc");
    return Samples.compile(ENGINE.languages().choose(source, null), source);
  }

  private static Language pythonAsOnOtherSystems() {
    Recipe usual = KnownLanguages.PYTHON.recipe();
    String run =
        String.join(" ", usual.run())
            .replace(Interpreter.SCRIPTS, "script:python/deep.py script:python/run.py");
    Recipe recipe =
        new Recipe(
            usual.install(),
            usual.finder(),
            usual.standards(),
            usual.compile(),
            usual.error(),
            Recipe.words(run),
            usual.variables(),
            usual.crash(),
            usual.hints());
    return Samples.language(
        Samples.with(KnownLanguages.PYTHON, recipe), ENGINE.workspace(), System.getenv());
  }

  private static Samples.Run run(Program program, String input, double seconds) {
    Limits limits =
        new Limits(
            Duration.ofMillis((long) (seconds * 1000)), Size.ofMegabytes(128), OutputLimit.DEFAULT);
    return Samples.run(program, Invocation.of(Content.of(input + "\n"), List.of(), limits));
  }

  @ParameterizedTest
  @CsvSource({
    "acts.c, deep, 10, AC, ''",
    "acts.c, spin, 0.1, TLE, the limit is 0.1 s",
    "acts.c, hoard, 10, MLE, 128 MB",
    "acts.c, flood, 10, OLE, 8 MB",
    "acts.c, crash, 10, RE, segmentation fault",
    "acts.c, exit, 10, RE, status 139",
    "acts.py, deep, 10, AC, ''",
    "acts.py, spin, 0.1, TLE, the limit is 0.1 s",
    "acts.py, hoard, 10, MLE, 128 MB",
    "acts.py, flood, 10, OLE, 8 MB",
    "acts.py, crash, 10, RE, IndexError",
    "acts.py, exit, 10, RE, status 139",
  })
  void givesTheTrueVerdict(String file, String act, double seconds, Verdict verdict, String why) {
    Samples.Run run =
        run(PROGRAMS.computeIfAbsent(file, PortableVerdictsTest::compile), act, seconds);
    assertThat(run.verdict()).as(run.toString()).isEqualTo(verdict);
    assertThat(run.message()).contains(why);
    if (verdict == Verdict.AC) {
      assertThat(run.stdout()).isEqualTo("1\ndone");
    }
  }

  @Test
  void aThreadForDeepRecursionChangesNeitherTheLimitNorTheTrace() {
    String code =
        """
        def down(depth):
            try:
                return down(depth + 1)
            except RecursionError:
                return depth
        print(down(1))
        [][0]
        """;
    Source shallow = Samples.files("main.py", code);
    Source deep = Samples.files("main.py", code + "# setrecursionlimit\n");
    for (Source source : List.of(shallow, deep)) {
      try (Program program = Samples.compile(pythonAsOnOtherSystems(), source)) {
        Samples.Run run = run(program, "", 10);
        assertThat(Integer.parseInt(run.stdout())).isBetween(997, 1003);
        assertThat(run.line()).isEqualTo(7);
        assertThat(run.stderr()).contains("main.py").doesNotContain("deep.py", "run.py");
      }
    }
  }
}
