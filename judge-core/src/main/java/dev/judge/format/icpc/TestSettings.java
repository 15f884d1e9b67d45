package dev.judge.format.icpc;

import dev.judge.files.FileNames;
import dev.judge.files.FileTree;
import dev.judge.files.PackageFiles;
import dev.judge.files.YamlMap;
import dev.judge.format.icpc.groups.GroupFiles;
import dev.judge.model.BadInputException;
import dev.judge.model.TestFlags;
import dev.judge.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The validators' flags for each test, from the YAML files under {@code data/}. */
final class TestSettings {
  private static final String LEGACY_FILE = GroupFiles.LEGACY;
  private static final String CURRENT_FILE = GroupFiles.CURRENT;

  /** Flags for all validators, or for some by name. */
  private record Flags(List<String> all, Map<String, List<String>> byName) {
    static final Flags NONE = new Flags(List.of(), Map.of());

    List<String> of(String validator) {
      return byName.getOrDefault(validator, byName.getOrDefault(FileNames.stem(validator), all));
    }
  }

  private record Setting(Flags input, Flags output) {}

  private final Metadata metadata;
  private final Constants constants;
  private final PackageNotices notices;
  private final Map<String, Setting> tests = new TreeMap<>();
  private Setting secret = new Setting(Flags.NONE, Flags.NONE);

  /** Refuses the settings that change verdicts and are not supported. */
  TestSettings(Metadata metadata, Constants constants, PackageNotices notices) {
    this.metadata = metadata;
    this.constants = constants;
    this.notices = notices;
    visit("data", secret);
  }

  /**
   * Output flags that no secret test has must not judge a random input. Input flags mostly narrow
   * the bounds for one group, so they carry over only if all groups share them.
   */
  private Setting ofUnstoredInputs() {
    List<Setting> stored =
        tests.entrySet().stream()
            .filter(test -> test.getKey().startsWith("secret/"))
            .map(Map.Entry::getValue)
            .toList();
    Setting last = stored.isEmpty() ? secret : stored.get(stored.size() - 1);
    boolean shareInput = stored.stream().allMatch(each -> each.input().equals(last.input()));
    boolean anyKeepsOutput =
        stored.stream().anyMatch(each -> each.output().equals(secret.output()));
    return new Setting(
        shareInput ? last.input() : secret.input(),
        anyKeepsOutput ? secret.output() : last.output());
  }

  TestFlags forInputValidator(String name) {
    return flags(setting -> setting.input().of(name));
  }

  TestFlags forOutputValidator(String name) {
    List<String> first = metadata.yaml().arguments("validator_flags");
    return flags(
        setting -> Stream.concat(first.stream(), setting.output().of(name).stream()).toList());
  }

  private TestFlags flags(Function<Setting, List<String>> pick) {
    Map<String, List<String>> byTest = new TreeMap<>();
    tests.forEach((test, setting) -> byTest.put(test, pick.apply(setting)));
    return new TestFlags(pick.apply(ofUnstoredInputs()), byTest, pick.apply(secret));
  }

  private void visit(String group, Setting inherited) {
    Setting setting = inherited;
    for (String name : List.of(LEGACY_FILE, CURRENT_FILE)) {
      Optional<String> text = PackageFiles.text(metadata.folder(), group + "/" + name);
      if (text.isPresent()) {
        setting =
            ofGroup(
                group,
                name,
                YamlMap.verbatim(group + "/" + name, constants.fill(text.get())),
                setting);
      }
    }
    if (group.equals("data") || group.equals("data/secret")) {
      secret = setting;
    }

    Set<String> names =
        FileTree.children(metadata.folder().resolve(group)).stream()
            .map(child -> PackageFiles.usualName(FileNames.name(child)))
            .collect(Collectors.toSet());
    for (Path child : metadata.children(group)) {
      String path = group + "/" + FileNames.name(child);
      if (Files.isDirectory(child)) {
        if (path.endsWith(".files") && isJudged(path)) {
          throw PackageNotices.unsupported(path + "/", "feature.testFiles");
        }
        visit(path, setting);
      } else if (FileNames.hasExtension(path, "in")) {
        String test = FileNames.stem(path);
        boolean own = names.contains(PackageFiles.usualName(FileNames.name(test) + ".yaml"));
        tests.put(
            test.substring("data/".length()), own ? ofTest(test + ".yaml", setting) : setting);
      }
    }
  }

  private Setting ofGroup(String group, String name, YamlMap yaml, Setting inherited) {
    String file = group + "/" + name;
    FormatVersion version = metadata.version();
    List<String> names = version.names("", LEGACY_FILE, CURRENT_FILE);
    if (!names.contains(name)) {
      notices.fault(Message.of("icpc.settingsFileName", file, names.get(0)));
    }
    notices.unknownKeys(
        yaml,
        version.names(
            "",
            "on_reject grading grader_flags input_validator_flags output_validator_flags accept_score reject_score range",
            "max_score score_aggregation static_validation_score require_pass args input_validator_args static_validator_args"
                + " output_validator_args input_visualizer_args output_visualizer_args full_feedback description"));
    if (yaml.keys().contains("static_validation_score")) {
      throw PackageNotices.unsupported(
          file + ": static_validation_score", "feature.staticValidator");
    }
    if (!metadata.isScored()) {
      requireDefaultGrading(file, yaml);
    } else if (yaml.keys().contains("scoring")) {
      throw PackageNotices.unsupported(file + ": scoring", "groups.draftScoring");
    }
    Setting setting = with(file, yaml, inherited);
    int depth = group.split("/", -1).length;
    if (version == FormatVersion.V2025_09
        && isJudged(file)
        && depth > (group.startsWith("data/secret") ? 3 : 2)) {
      Message nested = Message.of("icpc.groupTooDeep", file);
      if (!setting.output().equals(inherited.output())) {
        throw new BadInputException(nested);
      }
      notices.fault(nested);
    }
    return setting;
  }

  private Setting ofTest(String file, Setting inherited) {
    Optional<String> text =
        isGroupFile(file) ? Optional.empty() : PackageFiles.text(metadata.folder(), file);
    if (text.isEmpty()) {
      return inherited;
    }
    YamlMap yaml = YamlMap.verbatim(file, text.get());
    notices.unknownKeys(
        yaml,
        YamlMap.words(
            "args input_validator_args output_validator_args input_visualizer_args output_visualizer_args full_feedback hint description"));
    return with(file, yaml, inherited);
  }

  private void requireDefaultGrading(String file, YamlMap yaml) {
    if (!yaml.text("grading").orElse("default").equals("default")) {
      throw PackageNotices.unsupported(file + ": grading", "feature.graders");
    }
    List<String> graderFlags = yaml.arguments("grader_flags");
    for (String flag : List.of("always_accept", "accept_if_any_accepted", "ignore_sample")) {
      if (graderFlags.contains(flag)) {
        throw PackageNotices.unsupported(file + ": grader_flags", "feature.graderFlag", flag);
      }
    }
    if (yaml.text("on_reject").orElse("").equals("continue")
        && !graderFlags.contains("first_error")) {
      notices.add("icpc.onReject", file);
    }
  }

  private static Setting with(String file, YamlMap yaml, Setting inherited) {
    if (isJudged(file) && !yaml.texts("args").isEmpty()) {
      throw PackageNotices.unsupported(file + ": args", "feature.testArguments");
    }
    return new Setting(
        stated(yaml, "input").orElse(inherited.input()),
        stated(yaml, "output").orElse(inherited.output()));
  }

  private static Optional<Flags> stated(YamlMap yaml, String side) {
    return Stream.of(side + "_validator_args", side + "_validator_flags")
        .filter(yaml.keys()::contains)
        .findFirst()
        .map(
            key ->
                yaml.isMap(key) ? byName(yaml.map(key)) : new Flags(yaml.arguments(key), Map.of()));
  }

  private static Flags byName(YamlMap named) {
    if (named.keys().contains("flags")) {
      List<String> flags = named.arguments("flags");
      return named
          .text("name")
          .map(name -> new Flags(List.of(), Map.of(name, flags)))
          .orElse(new Flags(flags, Map.of()));
    }
    return new Flags(
        List.of(), named.keys().stream().collect(Collectors.toMap(name -> name, named::arguments)));
  }

  static boolean isGroupFile(String path) {
    return path.endsWith("/" + LEGACY_FILE) || path.endsWith("/" + CURRENT_FILE);
  }

  private static boolean isJudged(String path) {
    return path.matches("(?s)data/(sample/.*|secret/.*|[^/]*)");
  }
}
