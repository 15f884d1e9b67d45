package dev.judge.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the server to the table of packages in docs/server-operation.md. */
class ImportsTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/judge/server");
  private static final Pattern USE =
      Pattern.compile(
          "(?m)^(?!package).*?(?:dev\\.judge\\.server\\.([a-z]+)\\.|\\b(jdbi|sql|javalin)\\.)");

  /** Routes lack the store and the queue, so they cannot pass by a service. */
  private static final Map<String, String> MAY_IMPORT =
      Map.ofEntries(
          Map.entry("model", ""),
          Map.entry("result", "model"),
          Map.entry("course", "model"),
          Map.entry("store", "model course result jdbi sql"),
          Map.entry("account", "model store"),
          Map.entry("catalogue", "model store"),
          Map.entry("queue", "model result store catalogue"),
          Map.entry("service", "model course result store account catalogue queue"),
          Map.entry("http", "model account catalogue service javalin"),
          Map.entry("api", "model course result account catalogue service http javalin"),
          Map.entry("statement", ""),
          Map.entry("web", "model course result account catalogue service http statement javalin"));

  @Test
  void everyPackageImportsOnlyWhatTheTableAllows() throws IOException {
    for (File folder : SOURCES.toFile().listFiles(File::isDirectory)) {
      assertThat(MAY_IMPORT).containsKey(folder.getName());
      List<String> allowed =
          List.of((folder.getName() + " " + MAY_IMPORT.get(folder.getName())).split(" "));
      for (File file : folder.listFiles()) {
        Stream<String> used =
            USE.matcher(Files.readString(file.toPath()))
                .results()
                .map(use -> use.group(use.group(1) == null ? 2 : 1));
        assertThat(used).as(file.toString()).isSubsetOf(allowed);
      }
    }
  }
}
