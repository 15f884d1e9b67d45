package dev.judge.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.Source;
import dev.judge.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Lists and reads the files of a package, and never follows a link out of it. Each method takes the
 * package's folder first.
 */
public final class PackageFiles {
  public static final int MOST_ENTRIES = 200_000;
  public static final int DEEPEST = 32;

  private static final int LONGEST_TEXT_LINK = 1024;

  private final Path root;
  private final Map<String, Message> unusable = new LinkedHashMap<>();
  private int entries;

  private PackageFiles(Path root) {
    this.root = root;
  }

  /**
   * By its path, why each entry that the other methods leave out cannot be used: it is a link that
   * leads outside, nowhere or in a circle, or no plain file. Refuses a package beyond the limits.
   */
  public static Map<String, Message> unusable(Path root) {
    PackageFiles walk = new PackageFiles(root);
    walk.visit(root, 1);
    return walk.unusable;
  }

  /** Refuses the folder for the first entry that is {@link #unusable}. */
  public static void requireContained(Path root) {
    unusable(root).values().stream()
        .findFirst()
        .ifPresent(
            fault -> {
              throw new BadInputException(fault);
            });
  }

  /** As {@link FileTree#children}. */
  public static List<Path> children(Path root, Path folder) {
    return holds(root, folder)
        ? FileTree.children(folder).stream().filter(child -> fault(root, child).isEmpty()).toList()
        : List.of();
  }

  /** The path if it is a file, or else the files at any depth. */
  public static List<Path> below(Path root, Path path) {
    if (isFile(root, path)) {
      return List.of(path);
    }
    List<Path> files = new ArrayList<>();
    for (Path child : children(root, path)) {
      files.addAll(Files.isDirectory(child) ? below(root, child) : List.of(child));
    }
    return files;
  }

  public static boolean isFile(Path root, Path path) {
    return Files.isRegularFile(path) && holds(root, path);
  }

  /**
   * Git on Windows saves a link as a file that holds its destination, without a line end. This is
   * the test file of the package that such a file leads to, or else the file itself.
   */
  public static Path behindText(Path root, Path file) {
    Path reached = file;
    for (int step = 0; step < DEEPEST; step++) {
      String text = new String(Content.of(reached).head(LONGEST_TEXT_LINK), UTF_8);
      try {
        if (!FileNames.hasExtension(text, "in", "ans", "out", "txt", "a")
            || !isFile(root, reached.resolveSibling(text))) {
          break;
        }
      } catch (InvalidPathException e) {
        break;
      }
      reached = reached.resolveSibling(text);
    }
    return reached;
  }

  /** A file of settings. One that is there under a {@link #usualName near name} is refused. */
  public static Optional<String> text(Path root, String name) {
    Path file = root.resolve(name);
    if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
        || !Files.isDirectory(file.resolveSibling("."))) {
      requireNamed(root, name);
      return Optional.empty();
    }
    if (!holds(root, file)) {
      throw new BadInputException(fault(root, file).orElse(Message.of("files.linkOutside", name)));
    }
    if (!Files.isRegularFile(file)) {
      throw BadInputException.of("files.notPlain", name);
    }
    return Optional.of(Source.Part.read(name, file).text());
  }

  /** Refuses what is nearly so named, which would otherwise be passed over. */
  public static void requireNamed(Path root, String name) {
    misnamed(root, name)
        .ifPresent(
            found -> {
              throw BadInputException.of("files.misnamed", found, FileNames.name(name));
            });
  }

  /** What was meant to have this name, if nothing has it. */
  public static Optional<Path> misnamed(Path root, String name) {
    Path file = root.resolve(name);
    String wanted = usualName(FileNames.name(name));
    Path folder = name.contains("/") ? file.resolveSibling("") : root;
    return Files.exists(file) || !holds(root, folder)
        ? Optional.empty()
        : FileTree.allChildren(folder).stream()
            .filter(entry -> usualName(FileNames.name(entry)).equals(wanted))
            .findFirst();
  }

  /**
   * In lower case, with {@code .yaml} for {@code .yml}, and without the {@code .txt} that Notepad
   * adds.
   */
  public static String usualName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String bare =
        lower.endsWith(".txt") && lower.indexOf('.') < lower.lastIndexOf('.')
            ? FileNames.stem(lower)
            : lower;
    return bare.endsWith(".yml") ? FileNames.stem(bare) + ".yaml" : bare;
  }

  private static boolean holds(Path root, Path path) {
    return Files.exists(path) && real(path).startsWith(real(root));
  }

  private void visit(Path folder, int depth) {
    for (Path entry : FileTree.allChildren(folder)) {
      String name = FileNames.name(entry);
      if (FileNames.isHidden(name)) {
        continue;
      }
      if (++entries > MOST_ENTRIES) {
        throw BadInputException.of("files.tooMany", root, MOST_ENTRIES);
      }
      Optional<Message> fault = fault(root, entry);
      if (fault.isPresent()) {
        unusable.put(FileNames.relative(root, entry), fault.get());
      } else if (Files.isDirectory(entry)) {
        if (depth == DEEPEST) {
          throw BadInputException.of("files.tooDeep", FileNames.relative(root, entry), DEEPEST);
        }
        visit(entry, depth + 1);
      }
    }
  }

  private static Optional<Message> fault(Path root, Path entry) {
    if (Files.isSymbolicLink(entry)) {
      String path = FileNames.relative(root, entry);
      if (!Files.exists(entry)) {
        return Optional.of(brokenLink(root, entry, path));
      }
      if (!holds(root, entry)) {
        return Optional.of(Message.of("files.linkOutside", path));
      }
      if (real(entry.resolveSibling(".")).startsWith(real(entry))) {
        return Optional.of(Message.of("files.linkLoop", path));
      }
    }
    return Files.isRegularFile(entry) || Files.isDirectory(entry)
        ? Optional.empty()
        : Optional.of(Message.of("files.notPlain", FileNames.relative(root, entry)));
  }

  private static Message brokenLink(Path root, Path link, String path) {
    try {
      Path target = Files.readSymbolicLink(link);
      boolean inside =
          FileNames.absolute(link.resolveSibling(target)).startsWith(FileNames.absolute(root));
      return Message.of(inside ? "files.brokenLink" : "files.brokenLinkOutside", path, target);
    } catch (IOException e) {
      throw BadInputException.io(e, "io.read", link);
    }
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw BadInputException.io(e, "io.read", path);
    }
  }
}
