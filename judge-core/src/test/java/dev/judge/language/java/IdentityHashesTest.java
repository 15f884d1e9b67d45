package dev.judge.language.java;

import static dev.judge.language.java.SharedJava.JAVAC;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.model.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A text that holds an identity hash differs between JVMs, so its program must run fresh. */
class IdentityHashesTest {
  private static boolean seesHashes(String statement) {
    String text =
        "import java.util.*; class Main { static class Plain {} enum Way { UP } record Holder(int[] a) {} record Pair(int x, String y) {}"
            + " void m(int[] ints, int[][] grid, char[] chars, Plain plain, Object any, String s, StringBuilder out, List<Integer> numbers, List<int[]> rows) { "
            + statement
            + "; } }";
    Javac.Reply reply = JAVAC.compile(Source.of("Main.java", text.getBytes(UTF_8)), 0);
    assertThat(reply.errors()).isEmpty();
    return reply.seesIdentityHashes();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s = \"\" + plain",
        "s = any + s",
        "s += ints",
        "s = s + chars",
        "s = s + rows",
        "s = s + new Holder(ints)",
        "out.append(plain)",
        "System.out.println(ints)",
        "System.out.printf(\"%s\", ints)",
        "String.format(\"%d %s\", 1, plain)",
        "String.valueOf(plain)",
        "Objects.toString(plain, s)",
        "Arrays.toString(grid)",
        "ints.toString()",
        "rows.toString()",
        "rows.forEach(System.out::println)",
        "rows.stream().map(Object::toString)"
      })
  void theseDo(String statement) {
    assertThat(seesHashes(statement)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s = s + 1 + null + Way.UP + numbers + out + new Pair(1, s)",
        "ints[0] += numbers.get(0) + 1",
        "System.out.println(chars); out.append(chars).append(out).toString(); String.valueOf(chars)",
        "System.out.printf(Locale.US, \"%d %s\", 1, s)",
        "Arrays.toString(ints); Arrays.deepToString(grid); Arrays.toString(new String[0])",
        "numbers.forEach(System.out::println); numbers.stream().map(String::valueOf)"
      })
  void theseDoNot(String statement) {
    assertThat(seesHashes(statement)).isFalse();
  }
}
