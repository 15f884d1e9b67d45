package dev.judge.language.java;

import static dev.judge.language.java.SharedJava.ENGINE;
import static dev.judge.language.java.SharedJava.JAVAC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.guest.Bundle;
import dev.judge.language.BuildOptions;
import dev.judge.language.Compilation;
import dev.judge.language.KnownLanguages;
import dev.judge.language.Language;
import dev.judge.language.java.bytecode.RestartBytecode;
import dev.judge.model.Source;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The short cuts of Java: where they apply, and where they must not. */
class JavaLanguageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | class Main {}
          true  | class Main { static final int[] A = {1}; static long b = A[0] > 0 ? 1 : 2; }
          true  | class Main { record Pair(int a) { static final int CONSTANT = 1; } }
          false | class Main { static class Other { static int count; } }
          false | class Main { static class Other { static { System.out.println(); } } }
          false | class Main { enum Side { LEFT } }
          false | enum Main { ONLY }
          false | interface Main { int[] A = {1}; }
          false | class Main { static int sum; static { while (sum < 9) sum++; } }
          false | class Main { static Main solved = new Main(); }
          false | class Main { static Runnable work = () -> {}; }
          """)
  void classesAreKeptOnlyWhereARestartIsExact(boolean kept, String code) {
    Map<String, byte[]> classes = new HashMap<>();
    JAVAC
        .compile(source(code), 0)
        .classes()
        .forEach(each -> classes.put(each.name(), each.bytes()));

    byte[] main = RestartBytecode.addTo(new Bundle("Main", classes)).classes().get("Main");

    assertThat(new String(main, UTF_8).contains(Bundle.RESTART)).isEqualTo(kept);
  }

  @Test
  void whatWasCompiledAheadCountsOnlyForTheSameTextAndOptions() {
    Language java = ENGINE.languages().of(KnownLanguages.JAVA);
    Source modern = source("record Main() { public static void main(String[] a) {} }");

    java.expectCompile(modern);
    assertThat(java.compile(source("savedSince"), BuildOptions.DEFAULT))
        .isInstanceOf(Compilation.Rejected.class);
    java.expectCompile(modern);
    assertThat(java.compile(modern, new BuildOptions(OptionalInt.of(11), false)))
        .isInstanceOf(Compilation.Rejected.class);
    java.expectCompile(modern);
    assertThat(java.compile(modern, BuildOptions.DEFAULT)).isInstanceOf(Compilation.Compiled.class);
  }

  private static Source source(String code) {
    return Source.of("Main.java", code.getBytes(UTF_8));
  }
}
