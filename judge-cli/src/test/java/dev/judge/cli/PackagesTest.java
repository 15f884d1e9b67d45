package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the command line to its table of packages. */
class PackagesTest {
  private static final Path MAIN = Path.of("src/main/java/dev/judge/cli");
  private static final Pattern OWN = Pattern.compile("dev\\.judge\\.cli\\.(\\w+)");
  private static final Map<String, List<String>> MAY_IMPORT =
      Map.of(
          "terminal", List.of("terminal"),
          "screen", List.of("screen", "terminal"),
          "option", List.of("option", "terminal"),
          "classwork", List.of("classwork", "screen", "terminal"),
          "command", List.of("command", "classwork", "option", "screen", "terminal"));

  static List<Path> sources() throws IOException {
    try (Stream<Path> files = Files.walk(MAIN)) {
      return files
          .filter(Files::isRegularFile)
          .map(MAIN::relativize)
          .filter(file -> file.getNameCount() > 1)
          .toList();
    }
  }

  @Test
  void aPackageImportsOnlyWhatTheTableAllows() throws IOException {
    assertThat(sources())
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(
                        OWN.matcher(Files.readString(MAIN.resolve(file)))
                            .results()
                            .map(found -> found.group(1)))
                    .isSubsetOf(MAY_IMPORT.get(file.getName(0).toString())));
  }

  @Test
  void onlyTheConsoleTouchesTheStreamsOfTheProcess() throws IOException {
    assertThat(sources())
        .filteredOn(file -> !file.endsWith("Console.java"))
        .allSatisfy(
            file ->
                assertThat(Files.readString(MAIN.resolve(file)))
                    .doesNotContainPattern("System\\.(in|out|err|exit|getenv)\\b"));
  }
}
