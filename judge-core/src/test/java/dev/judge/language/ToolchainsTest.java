package dev.judge.language;

import static dev.judge.language.Samples.TOOLS;
import static dev.judge.language.Samples.WORKSPACE;
import static dev.judge.language.Samples.files;
import static dev.judge.language.Samples.languageOf;
import static dev.judge.language.Samples.need;
import static dev.judge.language.Samples.needIsolation;
import static dev.judge.language.Samples.pathBeginningWith;
import static dev.judge.language.Samples.run;
import static dev.judge.language.Samples.script;
import static dev.judge.language.Samples.tool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.judge.files.cache.Cache;
import dev.judge.language.tool.CompilerLimits;
import dev.judge.language.tool.InstalledTool;
import dev.judge.language.tool.RecipeLanguage;
import dev.judge.language.tool.Toolchain;
import dev.judge.language.tool.Tools;
import dev.judge.model.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolchainsTest {
  @TempDir Path folder;

  private Workspace workspace() {
    Cache cache = Cache.open(folder.resolve("cache"), WORKSPACE.scratch());
    return new Workspace(WORKSPACE.sandbox(), cache, WORKSPACE.scratch());
  }

  private Language c(Map<String, String> environment) {
    return new RecipeLanguage(KnownLanguages.C, workspace(), environment, CompilerLimits.DEFAULT);
  }

  private Language python(Path bin) {
    return new RecipeLanguage(
        KnownLanguages.PYTHON, workspace(), pathBeginningWith(bin), CompilerLimits.DEFAULT);
  }

  private static void assertAdds(Language language) {
    assertThat(run(language, language.description().selfTestSource(), "1 2").stdout())
        .isEqualTo("3");
  }

  private static void assertUnusable(Language language, String... words) {
    assertThatThrownBy(
            () -> language.compile(language.description().selfTestSource(), BuildOptions.DEFAULT))
        .isInstanceOf(JudgeException.class)
        .hasMessageContainingAll(words);
  }

  private static String realPython() {
    String toolchain = languageOf(files("a.py", "")).describeTools().english();
    return toolchain.substring(toolchain.indexOf(" at ") + 4);
  }

  @Test
  void aMissingToolNamesItsPackage() {
    Map<String, String> empty = Map.of("PATH", folder.toString());
    assertUnusable(c(empty), "apt install gcc");
    assertUnusable(
        new RecipeLanguage(KnownLanguages.CPP, workspace(), empty, CompilerLimits.DEFAULT),
        "apt install g++");
    assertUnusable(
        new RecipeLanguage(KnownLanguages.PYTHON, workspace(), empty, CompilerLimits.DEFAULT),
        "apt install python3");
  }

  @Test
  void aCompilerThatCannotReachItsHeadersIsTheJudgesTrouble() throws IOException {
    needIsolation();
    script(folder.resolve("bin/gcc"), "exec " + tool("gcc") + " -nostdinc \"$@\"");
    assertUnusable(c(pathBeginningWith(folder.resolve("bin"))), "correct program", "libc6-dev");
  }

  @Test
  void wrappersAreSeenThrough() throws IOException {
    script(folder.resolve("bin/gcc"), "exec " + tool("gcc") + " \"$@\"");
    assertAdds(c(pathBeginningWith(folder.resolve("bin"))));
    Files.createSymbolicLink(folder.resolve("gcc"), script(folder.resolve("ccache"), "exit 1"));
    assertAdds(c(pathBeginningWith(folder)));
  }

  @Test
  void aPythonThatDoesNotStartIsTheJudgesTrouble() throws IOException {
    script(folder.resolve("python3"), "echo version 3.99 is not installed; exit 1");
    assertUnusable(python(folder), "version 3.99 is not installed");
  }

  @Test
  void aStubIsPassedOverWhereTheFirstPythonThatWorksIsWanted() throws IOException {
    script(folder.resolve("python"), "echo Python was not found; exit 49");
    script(folder.resolve("py"), "echo it works");
    Toolchain.Finder finder =
        Toolchain.Finder.firstThatWorks(
            List.of("python", "python3", "py"),
            (command, tools, cache) ->
                new InstalledTool(
                    command,
                    tools.askShim(command, List.of(), Map.of(), 1).get(0),
                    List.of(),
                    Map.of()));
    Tools tools = new Tools(WORKSPACE.scratch(), Map.of("PATH", folder.toString()));
    assertThat(finder.find(tools, WORKSPACE.cache()).program()).hasFileName("py");
  }

  @Test
  void aShimIsAskedAgainOnlyWhenItsChoiceChanges() throws IOException {
    Path log = folder.resolve("cache-misses");
    Path shims = folder.resolve("pyenv/shims");
    script(
        shims.resolve("python3"),
        "PYENV_ROOT=x; echo asked >>" + log + "; exec " + realPython() + " \"$@\"");
    assertAdds(python(shims));
    assertAdds(python(shims));
    assertThat(Files.readAllLines(log)).hasSize(1);
    Files.writeString(folder.resolve("pyenv/version"), "3.99");
    assertAdds(python(shims));
    assertThat(Files.readAllLines(log)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--symlinks", "--copies"})
  void aVirtualEnvironmentBringsItsPackages(String manner) throws IOException {
    Path venv = folder.resolve("venv");
    List<String> make =
        List.of(realPython(), "-m", "venv", "--without-pip", manner, venv.toString());
    need(TOOLS.ask(make, System.getenv()).succeeded(), "Python's venv module");
    try (Stream<Path> versions = Files.list(venv.resolve("lib"))) {
      Files.writeString(versions.toList().get(0).resolve("site-packages/seven.py"), "print(7)");
    }
    assertThat(run(python(venv.resolve("bin")), files("a.py", "import seven"), "").stdout())
        .isEqualTo("7");
  }
}
