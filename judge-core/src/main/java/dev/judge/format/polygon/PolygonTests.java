package dev.judge.format.polygon;

import dev.judge.files.CleanText;
import dev.judge.files.FileNames;
import dev.judge.format.folder.TestFiles;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.Lazy;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.model.TestFlags;
import dev.judge.problem.PlannedTest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The tests of a testset.
 *
 * @param stored those whose input and answer are both in the package, samples first
 * @param planned the others
 * @param validatorFlags tell a validator each test's testset and group
 */
record PolygonTests(List<TestCase> stored, List<PlannedTest> planned, TestFlags validatorFlags) {
  static PolygonTests read(PolygonFiles files, Xml testset) {
    List<Xml> tests = testset.all("tests/test");
    if (tests.isEmpty()) {
      throw BadInputException.of("polygon.noElement", testset.name(), "tests/test");
    }
    long count =
        testset.first("test-count").isEmpty()
            ? tests.size()
            : testset.number("test-count", 0, Integer.MAX_VALUE);
    if (count != tests.size()) {
      throw BadInputException.of("polygon.testCount", count, tests.size());
    }
    List<TestCase> stored = new ArrayList<>();
    List<PlannedTest> planned = new ArrayList<>();
    Map<String, Supplier<Source>> generators = generators(files);
    List<String> inTestset =
        List.of(
            "--testset", testset.attribute("name").isEmpty() ? "tests" : testset.attribute("name"));
    Map<String, List<String>> flags = new TreeMap<>();
    for (int number = 1; number <= tests.size(); number++) {
      Xml test = tests.get(number - 1);
      String name = name(test, number);
      String inputPath = path(testset.required("input-path-pattern"), number);
      Optional<Path> input = files.find(inputPath);
      Optional<Path> answer = files.find(path(testset.required("answer-path-pattern"), number));
      if (input.isPresent() && answer.isPresent()) {
        stored.add(TestFiles.test(files.folder(), name, input.get(), answer.get()));
      } else if (input.isPresent()) {
        planned.add(PlannedTest.stored(name, text(input.get()), null));
      } else {
        List<String> command = command(test, inputPath);
        Supplier<Source> generator =
            generators.get(FileNames.name(command.get(0)).replaceFirst("\\.exe$", ""));
        if (generator == null) {
          throw BadInputException.of("polygon.noGenerator", number, command.get(0));
        }
        planned.add(
            PlannedTest.generated(
                name,
                generator,
                command.subList(1, command.size()),
                answer.map(PolygonTests::text).orElse(null)));
      }
      if (!test.attribute("group").isEmpty()) {
        flags.put(
            name,
            Stream.concat(inTestset.stream(), Stream.of("--group", test.attribute("group")))
                .toList());
      }
    }
    stored.sort(Comparator.comparing(test -> !test.isSample()));
    return new PolygonTests(stored, planned, new TestFlags(inTestset, flags));
  }

  static String name(Xml test, int number) {
    return (Boolean.parseBoolean(test.attribute("sample")) ? "sample/" : "secret/") + number;
  }

  private static Content text(Path file) {
    return new CleanText(Content.of(file));
  }

  private static String path(Xml pattern, int number) {
    if (!pattern.text().matches("[^%]*%(0[1-9])?d[^%]*")) {
      throw BadInputException.of("polygon.badPattern", pattern.name(), pattern.text());
    }
    return String.format(Locale.ROOT, pattern.text(), number);
  }

  /** By the name that a command calls them. */
  private static Map<String, Supplier<Source>> generators(PolygonFiles files) {
    Map<String, Supplier<Source>> byName = new HashMap<>();
    for (Xml program : files.problem().all("files/executables/executable")) {
      byName.put(
          FileNames.stem(FileNames.name(PolygonFiles.name(program).replace('\\', '/'))),
          new Lazy<>(() -> files.source(program)));
    }
    return byName;
  }

  /** The words of a generator's command. No shell ever sees them. */
  private static List<String> command(Xml test, String inputPath) {
    if (test.attribute("cmd").isEmpty()) {
      throw BadInputException.of("polygon.noFile", inputPath);
    }
    if (!test.attribute("from-file").isEmpty()) {
      throw BadInputException.of("polygon.writesFiles", test.attribute("cmd"));
    }
    return Pattern.compile("\"([^\"]*)\"|\\S+")
        .matcher(test.attribute("cmd"))
        .results()
        .map(word -> word.group(1) == null ? word.group() : word.group(1))
        .toList();
  }
}
