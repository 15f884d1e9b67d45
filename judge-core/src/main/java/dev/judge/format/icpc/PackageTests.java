package dev.judge.format.icpc;

import static java.util.Objects.requireNonNullElse;

import dev.judge.files.FileNames;
import dev.judge.files.PackageFiles;
import dev.judge.files.YamlMap;
import dev.judge.format.folder.TestFiles;
import dev.judge.format.folder.TestPairs;
import dev.judge.model.BadInputException;
import dev.judge.model.TestCase;
import dev.judge.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tests of a package, and names every file that could be taken for one and is not. */
public final class PackageTests {
  /** Folder by folder, so that {@code a/1} comes before {@code a-b}. */
  public static final Comparator<String> ORDER =
      Comparator.comparing(name -> name.replace('/', '\0'));

  private static final String VALIDATION_DATA = "bad|fuzz|testing_tool_test|(in)?valid_\\w+";
  private static final String PARTS =
      "attachments|generators|submissions|solution|\\w*statement|\\w+_(validator|visualizer)s?|accepted|wrong_answer|time_limit_exceeded|run_time_error";

  /** What the format lets stand beside {@code X.in}. */
  private static final List<String> COMPANIONS =
      YamlMap.words(
          "in ans out yaml desc hint interaction statement download png jpg jpeg svg pdf");

  private final Path folder;
  private final Predicate<String> ignored;
  private final PackageNotices notices;

  /**
   * @param ignored whether the format treats the test of that name as absent
   */
  PackageTests(Path folder, Predicate<String> ignored, PackageNotices notices) {
    this.folder = folder;
    this.ignored = ignored;
    this.notices = notices;
  }

  /** The files of a folder or package among which tests may lie, by their paths. */
  public static Map<String, Path> candidates(Path folder) {
    Map<String, Path> files = TestFiles.byPath(folder, outsideData(folder));
    for (Path entry : PackageFiles.children(folder, folder.resolve("data"))) {
      if (!FileNames.name(entry).matches(VALIDATION_DATA)) {
        files.putAll(TestFiles.byPath(folder, PackageFiles.below(folder, entry)));
      }
    }
    return files;
  }

  /** The name in a package of a test that lies anywhere in its folder. */
  public static String nameInPackage(String test) {
    String name = test.replaceFirst("^data/", "");
    return name.matches("(?s)(sample|secret)/.*")
        ? name
        : (name.matches("(?is)((in|inputs?)/)?(sample|예제).*") ? "sample/" : "secret/")
            + name.replace('/', '-');
  }

  private static List<Path> outsideData(Path folder) {
    return PackageFiles.children(folder, folder).stream()
        .filter(entry -> !FileNames.name(entry).matches("data|" + PARTS))
        .flatMap(entry -> PackageFiles.below(folder, entry).stream())
        .toList();
  }

  List<TestCase> read() {
    List<TestCase> tests = new ArrayList<>(group("sample"));
    tests.addAll(group("secret"));
    return tests;
  }

  /** The tests of a package that has them beside its settings, as a bare folder does. */
  List<TestCase> readFlat() {
    PackageFiles.requireContained(folder);
    List<Path> parts = new ArrayList<>(PackageFiles.below(folder, folder));
    parts.removeAll(new HashSet<>(outsideData(folder)));
    parts.removeIf(file -> FileNames.hasExtension(FileNames.name(file), "in", "ans", "out"));
    Stream.of(Metadata.YAML, Metadata.INI, JudgeYaml.FILE, ".timelimit")
        .map(folder::resolve)
        .forEach(parts::add);
    StatementFile.all(folder).forEach(statement -> parts.add(statement.file()));
    return TestFiles.under(folder, parts, notices.all::add).stream()
        .sorted(Comparator.comparing(TestCase::name, ORDER))
        .toList();
  }

  /** Names the inputs elsewhere in the package, unless {@code problem new} made tests of them. */
  void noteMisplaced(List<TestCase> tests) {
    for (Path entry : PackageFiles.children(folder, folder.resolve("data"))) {
      String name = FileNames.name(entry);
      if (!name.matches("sample|secret|" + VALIDATION_DATA)
          && !inputsAmong(PackageFiles.below(folder, entry)).isEmpty()) {
        notices.add("icpc.misplacedTests", name);
      }
    }
    Set<String> known = tests.stream().map(TestCase::name).collect(Collectors.toSet());
    List<String> loose =
        inputsAmong(outsideData(folder)).stream()
            .filter(test -> !known.contains(nameInPackage(test.name())))
            .map(TestPairs.Pair::input)
            .toList();
    if (!loose.isEmpty()) {
      notices.add("icpc.looseInputs", loose);
    }
  }

  /** Each file is asked alone, as it does not matter here whether its answer is clear. */
  private List<TestPairs.Pair> inputsAmong(List<Path> files) {
    return files.stream()
        .map(file -> FileNames.relative(folder, file))
        .filter(TestPairs::isInput)
        .flatMap(path -> TestPairs.of(List.of(path)).tests().stream())
        .toList();
  }

  private List<TestCase> group(String group) {
    Path data = folder.resolve("data");
    Map<String, Map<String, Path>> stems = new TreeMap<>(ORDER);
    TestFiles.byPath(data, PackageFiles.below(folder, data.resolve(group)))
        .forEach(
            (path, file) -> {
              String extension = FileNames.extension(path).toLowerCase(Locale.ROOT);
              String stem =
                  extension.equals("statement") || extension.equals("download")
                      ? FileNames.stem(FileNames.stem(path))
                      : FileNames.stem(path);
              Path twin =
                  stems
                      .computeIfAbsent(stem, unused -> new TreeMap<>())
                      .put(path.substring(stem.length()).toLowerCase(Locale.ROOT), file);
              if (twin != null) {
                throw BadInputException.of("icpc.twins", twin, file);
              }
            });
    List<TestCase> tests = new ArrayList<>();
    List<String> unused = new ArrayList<>();
    stems.forEach(
        (name, files) -> {
          boolean isTest = files.containsKey(".in") || files.containsKey(".ans");
          if (isTest) {
            test(name, files.get(".in"), files.get(".ans")).ifPresent(tests::add);
          }
          for (Path file : files.values()) {
            String path = FileNames.relative(folder, file);
            boolean known =
                isTest
                    ? COMPANIONS.contains(FileNames.extension(path).toLowerCase(Locale.ROOT))
                    : TestSettings.isGroupFile(path)
                        || (group.equals("sample") && files.containsKey(".interaction"));
            if (!known) {
              unused.add(path);
            }
          }
        });
    if (!unused.isEmpty()) {
      notices.add("icpc.unusedData", unused);
    }
    return tests;
  }

  private Optional<TestCase> test(String name, @Nullable Path input, @Nullable Path answer) {
    if (ignored.test(name)) {
      notices.add("icpc.testLeftOut", name, ProblemPackage.IGNORED);
    } else if (input != null && answer != null) {
      return Optional.of(TestFiles.test(folder, name, input, answer));
    } else {
      String key = input == null ? "folder.noInput" : "icpc.noAnswer";
      Path alone = requireNonNullElse(input, answer);
      if (!name.startsWith("sample/")) {
        throw BadInputException.of(key, alone);
      }
      notices.fault(
          Message.of("icpc.sampleLeftOut", Message.of(key, FileNames.relative(folder, alone))));
    }
    return Optional.empty();
  }
}
