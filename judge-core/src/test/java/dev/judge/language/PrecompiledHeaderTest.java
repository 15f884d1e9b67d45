package dev.judge.language;

import static dev.judge.language.Samples.WORKSPACE;
import static dev.judge.language.Samples.files;
import static dev.judge.language.Samples.run;
import static dev.judge.language.Samples.tool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.files.cache.Cache;
import dev.judge.language.gcc.Gcc;
import dev.judge.model.Source;
import dev.judge.model.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With a small header in place of bits/stdc++.h, which takes seconds each time. */
class PrecompiledHeaderTest {
  private static final String SEVEN =
      "// 7\n#include <cassert>\nint main() { __builtin_puts(\"7\"); }";

  @TempDir Path folder;

  private static Language language(Cache cache) {
    tool("g++");
    Recipe usual = KnownLanguages.CPP.recipe();
    Recipe small =
        new Recipe(
            usual.install(),
            Gcc.finder(List.of("g++"), "c++", "cassert"),
            usual.standards(),
            usual.compile(),
            usual.error(),
            usual.run(),
            usual.variables(),
            null,
            usual.hints());
    return Samples.language(
        Samples.with(KnownLanguages.CPP, small),
        new Workspace(WORKSPACE.sandbox(), cache, WORKSPACE.scratch()),
        System.getenv());
  }

  private Language language() {
    return language(Cache.open(folder, WORKSPACE.scratch()));
  }

  private List<Path> compiledHeaders() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(".gch")).toList();
    }
  }

  @Test
  void itIsMadeOnceAndAgainWhenDamaged() throws IOException {
    assertThat(run(language(), files("a.cpp", SEVEN), "").stdout()).isEqualTo("7");
    Path header = compiledHeaders().get(0);
    Object made = Files.getLastModifiedTime(header);
    assertThat(run(language(), files("a.cpp", SEVEN), "").stdout()).isEqualTo("7");
    assertThat((Object) Files.getLastModifiedTime(header)).isEqualTo(made);

    byte[] damaged = Files.readAllBytes(header);
    Arrays.fill(damaged, 4096, damaged.length, (byte) 1);
    Files.write(header, damaged);
    assertThat(run(language(), files("a.cpp", SEVEN), "").stdout()).isEqualTo("7");
    assertThat(Arrays.equals(Files.readAllBytes(header), damaged)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"#define NDEBUG\n", "#pragma GCC optimize(\"O3\")\n", "// \\\n", "// "})
  void itIsLeftOutUnlessTheIncludeComesFirst(String before) throws IOException {
    Source source = files("a.cpp", before + "#include <cassert>\nint main() {}");
    assertThat(run(language(), source, "").verdict()).isEqualTo(Verdict.AC);
    assertThat(compiledHeaders()).isEmpty();
  }

  @Test
  void aCacheThatDoesNotLastIsNoObstacle() {
    Language language = language(Cache.temporary(WORKSPACE.scratch()));
    assertThat(run(language, files("a.cpp", SEVEN), "").stdout()).isEqualTo("7");
  }
}
