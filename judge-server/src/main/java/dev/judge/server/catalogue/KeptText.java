package dev.judge.server.catalogue;

import dev.judge.files.FileNames;
import dev.judge.files.PackageFiles;
import dev.judge.files.cache.Scratch;
import dev.judge.model.Content;
import dev.judge.model.TestCase;
import dev.judge.problem.ProblemText;
import dev.judge.text.UiLanguage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Statements may be edited while the server runs. One whose file is gone, as a zip's is after the
 * temporary folder was cleared, is shown as it was at the start, with its pictures.
 */
final class KeptText implements ProblemText {
  private final ProblemText live;
  private final Scratch scratch;
  private final Map<UiLanguage, Statement> statements = new EnumMap<>(UiLanguage.class);

  /** The statements' own files, and the pictures in and below their folders. */
  private final Map<Path, Content> files = new HashMap<>();

  private final Map<Path, Path> restoredFolders = new HashMap<>();

  KeptText(ProblemText live, UnaryOperator<Content> copy, Scratch scratch) {
    this.live = live;
    this.scratch = scratch;
    for (UiLanguage language : UiLanguage.values()) {
      live.statement(language).ifPresent(found -> statements.put(language, found));
    }
    List<Path> own =
        statements.values().stream().map(each -> FileNames.absolute(each.file())).toList();
    for (Path folder : statements.values().stream().map(KeptText::folderOf).distinct().toList()) {
      for (Path file : PackageFiles.below(folder, folder)) {
        if (own.contains(file)
            || (FileNames.name(file).matches("(?s).*" + Statement.PICTURE_EXTENSION)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))) {
          files.computeIfAbsent(file, each -> copy.apply(Content.of(each)));
        }
      }
    }
  }

  private static Path folderOf(Statement statement) {
    return FileNames.absolute(statement.file()).resolveSibling("");
  }

  @Override
  public Optional<Statement> statement(UiLanguage language) {
    return live.statement(language)
        .or(() -> Optional.ofNullable(statements.get(language)).map(this::restored));
  }

  private synchronized Statement restored(Statement gone) {
    Path original = folderOf(gone);
    Path folder = restoredFolders.get(original);
    try {
      if (folder == null || Files.notExists(folder.resolve(FileNames.name(gone.file())))) {
        folder = scratch.newFolder("statement");
        for (Map.Entry<Path, Content> file : files.entrySet()) {
          if (file.getKey().startsWith(original)) {
            write(file.getValue(), folder.resolve(original.relativize(file.getKey())));
          }
        }
        restoredFolders.put(original, folder);
      }
      return new Statement(folder.resolve(FileNames.name(gone.file())), gone.type(), gone.text());
    } catch (IOException theTextAloneWillDo) {
      return gone;
    }
  }

  private static void write(Content content, Path file) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    try (InputStream in = content.open()) {
      Files.copy(in, file);
    }
  }

  @Override
  public Map<String, Content> interactions() {
    return live.interactions();
  }

  @Override
  public TestCase shown(TestCase sample) {
    return live.shown(sample);
  }
}
