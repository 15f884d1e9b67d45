package dev.judge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Checksum;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.language.Workspace;
import dev.judge.sandbox.Sandbox;
import dev.judge.sandbox.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassDataArchivesTest {
  @Test
  void anArchiveIsMadeAndIsReadOnlyForGuests() {
    try (Engine engine = Engine.open(true)) {
      assumeTrue(engine.workspace().cache().persistent(), "needs a lasting cache");
      ClassData made = runnerData(engine.workspace());
      assertThat(made.access().readable().get(0)).isNotEmptyFile();
      assertThat(made.access().writable()).isEmpty();
    }
  }

  @Test
  void itIsMadeOnceAndAgainWhenItIsDamagedOrDeletedInUse(@TempDir Path folder) throws IOException {
    AtomicInteger times = new AtomicInteger();
    Cache.Maker maker =
        target -> {
          times.incrementAndGet();
          Path archive =
              Files.writeString(Files.createDirectory(target).resolve("RUNNER.jsa"), "whole");
          Files.writeString(target.resolve("RUNNER.crc"), Checksum.of(archive.toUri().toURL()));
        };
    try (Scratch scratch = Scratch.open();
        Sandbox sandbox = Sandboxes.portable(scratch)) {
      Workspace workspace = new Workspace(sandbox, Cache.open(folder, scratch), scratch);
      Supplier<ClassDataArchives> judge =
          () -> new ClassDataArchives(workspace, new JdkFiles(workspace), maker);
      ClassDataArchives inUse = judge.get();
      ClassData made = inUse.of(ClassData.Guest.RUNNER);
      Path archive = made.access().readable().get(0);
      assertThat(judge.get().of(ClassData.Guest.RUNNER)).isEqualTo(made);
      assertThat(times).hasValue(1);

      Files.writeString(archive, "whale");
      assertThat(judge.get().of(ClassData.Guest.RUNNER)).isEqualTo(made);
      assertThat(archive).hasContent("whole");
      Files.writeString(archive, "wh");
      assertThat(inUse.of(ClassData.Guest.RUNNER)).isEqualTo(made);
      assertThat(archive).hasContent("whole");
      Scratch.delete(folder);
      assertThat(inUse.of(ClassData.Guest.RUNNER)).isEqualTo(made);
      assertThat(archive).hasContent("whole");
    }
  }

  @Test
  void noneIsMadeForACacheThatWillNotLast() throws IOException {
    try (Scratch scratch = Scratch.open();
        Sandbox sandbox = Sandboxes.portable(scratch)) {
      assertThat(runnerData(new Workspace(sandbox, Cache.temporary(scratch), scratch)))
          .isEqualTo(ClassData.NONE);
    }
  }

  private static ClassData runnerData(Workspace workspace) {
    return new ClassDataArchives(workspace, new JdkFiles(workspace)).of(ClassData.Guest.RUNNER);
  }
}
