package dev.judge.language;

import static dev.judge.language.Samples.WORKSPACE;
import static dev.judge.language.Samples.errors;
import static dev.judge.language.Samples.files;
import static dev.judge.language.Samples.needIsolation;
import static dev.judge.language.Samples.run;
import static dev.judge.language.Samples.sample;
import static dev.judge.language.Samples.tool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.language.tool.CompilerLimits;
import dev.judge.language.tool.RecipeLanguage;
import dev.judge.model.CompileError;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.SourceLine;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
  @ParameterizedTest
  @CsvSource({
    "typo.cpp, 2, 17, totl",
    "template.cpp, 5, 16, operator<",
    "no_header.c, 1, 10, conio.h",
    "typo.py, 2, 5, SyntaxError: invalid syntax",
    "stray_return.py, 2, 1, outside function"
  })
  void anErrorIsAtTheUsersLineAndColumn(String sample, int line, int column, String words) {
    CompileError first = errors(sample(sample)).get(0);
    assertThat(first.located().english()).startsWith(sample + ":" + line + ": ").contains(words);
    assertThat(first.column()).isEqualTo(column);
  }

  @ParameterizedTest
  @CsvSource({"no_main.c, there is no main function", "no_body.c, undefined reference to `solve'"})
  void whatDoesNotLinkIsACompileError(String sample, String words) {
    assertThat(errors(sample(sample))).singleElement().asString().contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"#include \"%s\"", "__asm__(\".incbin \\\"%s\\\"\");", "#line 1 \"%s\"\n?"})
  void aFileOutsideTheToolchainStaysUnread(String line, @TempDir Path folder) throws IOException {
    needIsolation();
    Path answer = Files.writeString(folder.resolve("1.ans"), "int hidden_answer;\n");
    assertThat(errors(files("a.c", line.formatted(answer) + "\nint main(void) {}\n")).toString())
        .doesNotContain("hidden_answer", "judge-scratch");
  }

  @ParameterizedTest
  @CsvSource({
    "slow_compile.c, 300, 1024, more than 0.3 s of CPU time",
    "big_compile.c, 20000, 64, more than 64 MB of memory",
    "big_output.c, 20000, 1024, produced more than 4 MB"
  })
  void aCompileThatRunsAwayIsRejected(String sample, int millis, int megabytes, String words) {
    needIsolation();
    tool("gcc");
    CompilerLimits limits =
        new CompilerLimits(
            Duration.ofMillis(millis), Size.ofMegabytes(megabytes), Size.ofMegabytes(4));
    assertThat(
            errors(
                    new RecipeLanguage(KnownLanguages.C, WORKSPACE, System.getenv(), limits),
                    sample(sample))
                .toString())
        .contains(words);
  }

  @Test
  void aNewerStandardIsTriedOnlyIfTheUsualOneRejectsTheSource() {
    String version = "int main() { __builtin_printf(\"%d\", (int) (__cplusplus / 100)); }";
    assertThat(run(files("a.cpp", "int concept;" + version), "").stdout()).isEqualTo("2017");
    assertThat(run(files("a.cpp", "consteval int f() { return 1; }" + version), "").stdout())
        .startsWith("202");
    assertThat(errors(files("a.cpp", "consteval int f() { return 1; }\nint main() { typo; }")))
        .singleElement()
        .asString()
        .contains("typo");
  }

  @ParameterizedTest
  @CsvSource({
    "cpp, c++20, false, c++20",
    "c, c++20, false, gnu11 gnu2x",
    "c, c99, true, c99",
    "cpp, , true, gnu++17 gnu++2b gnu++14"
  })
  void aChosenStandardIsTheOnlyOneForItsLanguage(
      String language, String chosen, boolean any, String tried) {
    BuildOptions options = new BuildOptions(OptionalInt.empty(), any, null, chosen);
    assertThat(KnownLanguages.require(language).recipe().standards().toTry(options))
        .containsExactly(tried.split(" ", -1));
  }

  @Test
  void aCodingLineIsObeyed() {
    byte[] saved = "# coding: gbk\nprint('你好')".getBytes(Charset.forName("GBK"));
    assertThat(run(Source.of("a.py", saved), "").stdout()).isEqualTo("你好");
  }

  @Test
  void aSourceMayHaveSeveralFiles() {
    Source units =
        files(
            "main.cpp",
                "#include <seven.h>\n#include <cstdio>\nint main() { printf(\"%d\", seven()); }",
            "seven.h", "int seven();",
            "lib/main.cc", "#include \"../seven.h\"\nint seven() { return 7; }",
            "notes.txt", "no code");
    assertThat(run(units, "").stdout()).isEqualTo("7");
    Source modules = files("main.py", "import lib.seven", "lib/seven.py", "print(7)\n\n1 / 0");
    Samples.Run run = run(modules, "");
    assertThat(run.line()).isEqualTo(3);
    assertThat(run.stderr()).contains("File \"lib/seven.py\", line 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-o", "@list", "../../up", "/no/where", "a:1:\nb", "백준 3190/뱀 (1)"})
  void anyNameIsHarmlessAndShownAsItIs(String name) {
    assertThat(errors(files(name + ".c", "\nint x = ;")).get(0).place())
        .isEqualTo(new SourceLine(name + ".c", 2, "int x = ;"));
    Samples.Run run = run(files(name + ".py", "\n1 / 0"), "");
    assertThat(run.line()).isEqualTo(2);
    assertThat(run.stderr()).contains("File \"" + name + ".py\", line 2");
  }

  @ParameterizedTest
  @CsvSource({"x-windows-949, ''", "UTF-8, \uFEFF", "UTF-16LE, \uFEFF"})
  void aSourceMayBeSavedAsWindowsDoes(String charset, String mark) {
    for (Source.Part file :
        files(
                "a.py", "#!/usr/bin/python3\r\n# -*- coding: cp949 -*-\r\nprint('똠방')\r\n",
                "a.c", "#include <stdio.h>\r\n// 한글\r\nint main(void) { puts(\"똠방\"); }\r\n")
            .files()) {
      byte[] saved = (mark + file.text()).getBytes(Charset.forName(charset));
      assertThat(run(Source.of(file.name(), saved), "").stdout()).isEqualTo("똠방");
    }
  }
}
