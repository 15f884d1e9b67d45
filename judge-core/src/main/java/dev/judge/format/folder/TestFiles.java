package dev.judge.format.folder;

import static java.util.Objects.requireNonNull;

import dev.judge.files.CleanText;
import dev.judge.files.FileNames;
import dev.judge.files.FileTree;
import dev.judge.files.PackageFiles;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.Lazy;
import dev.judge.model.TestCase;
import dev.judge.text.Message;
import dev.judge.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the tests under a folder, in the layouts that {@link TestPairs} knows. */
public final class TestFiles {
  private static final int DEEPEST = 16;
  private static final int NAMED_ONE_BY_ONE = 20;
  private static final Pattern MADE_BY_TOOLS =
      Pattern.compile(
          "\\.(_.*|git.*|DS_Store|idea|vscode|v?env|svn|hg|judge-.*)|__.*", Pattern.DOTALL);

  private TestFiles() {}

  /**
   * The tests in natural order. A notice names every other file, and an {@code X.in} or {@code
   * X.ans} without its partner is refused.
   *
   * @param usedOtherwise the files that the caller reads
   */
  public static List<TestCase> under(
      Path folder, Collection<Path> usedOtherwise, Consumer<Message> notices) {
    List<Path> found = new ArrayList<>();
    List<String> unused = new ArrayList<>();
    collect(
        folder,
        0,
        found,
        hidden -> {
          if (!usedOtherwise.contains(hidden)) {
            unused.add(FileNames.relative(folder, hidden));
          }
        });
    found.removeAll(new HashSet<>(usedOtherwise));
    Map<String, Path> files = byPath(folder, found);
    TestPairs pairs = pair(files);
    List<TestCase> tests = new ArrayList<>();
    List<String> unanswered = new ArrayList<>();
    for (TestPairs.Pair pair : pairs.tests()) {
      Path input = requireNonNull(files.get(pair.input()));
      if (pair.answer() != null) {
        tests.add(test(folder, pair.name(), input, requireNonNull(files.get(pair.answer()))));
      } else if (FileNames.hasExtension(pair.input(), "in")) {
        throw BadInputException.of("folder.noAnswer", input);
      } else {
        unanswered.add(pair.input());
      }
    }
    Set<String> answers =
        pairs.tests().stream()
            .map(TestPairs.Pair::answer)
            .filter(Objects::nonNull)
            .map(FileNames::stem)
            .collect(Collectors.toSet());
    for (String path : pairs.others()) {
      if (FileNames.hasExtension(path, "ans") && !answers.contains(FileNames.stem(path))) {
        throw BadInputException.of("folder.noInput", files.get(path));
      }
    }
    unused.addAll(pairs.others());
    if (!unanswered.isEmpty()) {
      notices.accept(Message.of("folder.unanswered", unanswered));
    }
    if (!unused.isEmpty()) {
      notices.accept(Message.of("folder.unused", briefly(unused, pairs)));
    }
    return tests;
  }

  /** The file that holds the answer to an input, in any layout. */
  public static Optional<Path> answerBeside(Path input) {
    Path file = FileNames.absolute(input);
    Path folder = file.resolveSibling("");
    Path top = folder.getParent();
    List<Path> folders =
        top != null && Files.isReadable(top) && TestPairs.tellsRole(FileNames.name(folder))
            ? FileTree.children(top).stream()
                .filter(each -> TestPairs.tellsRole(FileNames.name(each)))
                .toList()
            : List.of(folder);
    Path base = folders.size() > 1 ? requireNonNull(top) : folder;
    List<String> paths =
        folders.stream()
            .filter(Files::isReadable)
            .flatMap(each -> FileTree.children(each).stream())
            .filter(each -> Files.isRegularFile(each) && !isCompiled(each))
            .map(each -> FileNames.relative(base, each))
            .toList();
    return TestPairs.answerOf(FileNames.relative(base, file), paths).map(base::resolve);
  }

  /**
   * By their paths in the folder. Names that are not UTF-8 may all read alike, and are refused
   * then.
   */
  public static Map<String, Path> byPath(Path folder, List<Path> files) {
    Map<String, Path> byPath = new LinkedHashMap<>();
    for (Path file : files) {
      if (byPath.put(FileNames.relative(folder, file), file) != null) {
        throw BadInputException.of("folder.unreadableName", file);
      }
    }
    return byPath;
  }

  /** What a compiler left as {@code a.out} is not taken for the answer to {@code a.in}. */
  public static TestPairs pair(Map<String, Path> files) {
    Map<Boolean, List<String>> compiled =
        files.entrySet().stream()
            .collect(
                Collectors.partitioningBy(
                    file -> isCompiled(file.getValue()),
                    Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
    TestPairs pairs = TestPairs.of(requireNonNull(compiled.get(false)));
    return new TestPairs(
        pairs.tests(),
        Stream.concat(pairs.others().stream(), requireNonNull(compiled.get(true)).stream())
            .toList());
  }

  /** Either file may be a {@link PackageFiles#behindText link saved as text} within the root. */
  public static TestCase test(Path root, String name, Path input, Path answer) {
    return new TestCase(name, content(root, input), content(root, answer));
  }

  private static Content content(Path root, Path file) {
    if (!Files.isRegularFile(file)) {
      throw BadInputException.of("files.notPlain", file);
    }
    return new CleanText(
        new Stored(file, new Lazy<>(() -> Content.of(PackageFiles.behindText(root, file)))));
  }

  /** The file that stands for an input or answer; of a link, the link itself. */
  public static Optional<Path> fileOf(Content content) {
    return content instanceof CleanText clean && clean.raw() instanceof Stored stored
        ? Optional.of(stored.file())
        : Optional.empty();
  }

  private record Stored(Path file, Lazy<Content> bytes) implements Content {
    @Override
    public InputStream open() throws IOException {
      return bytes.get().open();
    }

    @Override
    public long size() {
      return bytes.get().size();
    }
  }

  private static boolean isCompiled(Path file) {
    return FileNames.name(file).equals("a.out")
        && Files.isRegularFile(file)
        && SavedText.looksBinary(SavedText.decode(Content.of(file).head(64)));
  }

  /** In a long list, a folder without any test stands for its files. */
  private static List<String> briefly(List<String> unused, TestPairs pairs) {
    if (unused.size() <= NAMED_ONE_BY_ONE) {
      return unused;
    }
    UnaryOperator<String> top =
        path -> path.contains("/") ? path.substring(0, path.indexOf('/') + 1) : path;
    Set<String> withTests =
        pairs.tests().stream()
            .flatMap(test -> Stream.of(test.input(), test.answer()))
            .filter(Objects::nonNull)
            .map(top)
            .collect(Collectors.toSet());
    return unused.stream()
        .map(path -> withTests.contains(top.apply(path)) ? path : top.apply(path))
        .distinct()
        .toList();
  }

  private static void collect(Path folder, int depth, List<Path> files, Consumer<Path> hidden) {
    if (depth > DEEPEST) {
      throw BadInputException.of("folder.tooDeep", folder, DEEPEST);
    }
    for (Path entry : FileTree.allChildren(folder)) {
      String name = FileNames.name(entry);
      if (FileNames.isHidden(name)) {
        if (!MADE_BY_TOOLS.matcher(name).matches()) {
          hidden.accept(entry);
        }
      } else if (Files.isDirectory(entry)) {
        collect(entry, depth + 1, files, hidden);
      } else {
        files.add(entry);
      }
    }
  }
}
