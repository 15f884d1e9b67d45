package dev.judge.language.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.model.Source;
import java.time.Duration;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class JavacTest {
  @Test
  void aSourceThatStallsTheCompilerIsRejectedAndTheNextOneCompiles() {
    String entries = String.join(",", Collections.nCopies(2500, "java.util.Map.entry(1, 1)"));
    String stalls = "class Main { Object x = java.util.Map.ofEntries(" + entries + "); }";
    try (Javac javac = new Javac(SharedJava.JVM, Duration.ofSeconds(2))) {
      assertThat(javac.compile(Source.of("Main.java", stalls.getBytes(UTF_8)), 0).errors())
          .singleElement()
          .asString()
          .contains("stalls the compiler", "after 2 s");
      assertThat(
              javac.compile(Source.of("Main.java", "class Main {}".getBytes(UTF_8)), 0).classes())
          .hasSize(1);
    }
  }
}
