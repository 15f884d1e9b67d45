package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EncodingOptionTest {
  @Test
  void aWrongAnswerNamesTheOptionThatCuresIt(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("1.in"), "1\n");
    Files.writeString(folder.resolve("1.ans"), "홀\n");
    Path source =
        Files.writeString(
            folder.resolve("Main.java"),
            "class Main { public static void main(String[] a) { System.out.println(\"홀\"); } }",
            Charset.forName("x-windows-949"));
    assertThat(Cli.in(folder).run("submit", folder, source).out())
        .contains("(WA)", "--encoding CP949");
    assertThat(Cli.in(folder).run("submit", folder, source, "--encoding", "CP949").out())
        .contains("(AC)");
    assertThat(Cli.in(folder).run("run", folder, source, "1.in").err())
        .contains("--encoding CP949");
    Path right = Files.writeString(folder.resolve("right.py"), "print('홀')\n");
    assertThat(Cli.in(folder).run("stress", folder, source, "--reference", right).out())
        .contains("(WA)", "--encoding CP949");
  }
}
