package dev.judge.format.icpc;

import static java.util.Objects.requireNonNull;

import dev.judge.files.FileNames;
import dev.judge.files.PackageFiles;
import dev.judge.files.YamlMap;
import dev.judge.format.folder.Tolerance;
import dev.judge.input.TextKit;
import dev.judge.model.BadInputException;
import dev.judge.model.CheckRule;
import dev.judge.model.IncludedFiles;
import dev.judge.model.Lazy;
import dev.judge.model.Limits;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.model.TestFlags;
import dev.judge.model.TokenRules;
import dev.judge.model.Validator;
import dev.judge.problem.JuryParts;
import dev.judge.problem.JuryParts.InputValidators;
import dev.judge.problem.Problem;
import dev.judge.problem.Scoring;
import dev.judge.problem.SelfTests;
import dev.judge.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder in the ICPC problem package format. Each part is read when it is asked for. */
public final class ProblemPackage {
  /** The folders that hold input validators. */
  public static final List<String> INPUT_VALIDATORS =
      List.of("input_validators", "input_format_validators", "input_validator");

  /** Why a file is left out if the format {@link #ignores} it. */
  public static final Message IGNORED = Message.of("icpc.ignoredName");

  /** Judging would go otherwise if one of these were passed over for its letter case. */
  private static final List<String> PARTS =
      YamlMap.words(
          "data output_validator output_validators include graders static_validator input_validators submissions");

  private static final String TEST_DATA =
      "(?si)data(/[^/.]*|/(sample|secret)/(.*/)?([^/.]*|.*\\.(in|ans)))?";
  private static final String RULES =
      "(?s)(include|graders|static_validator)(/.*)?|output_validators?";

  private final Path folder;
  private final PackageNotices notices = new PackageNotices();
  private final Metadata metadata;
  private @Nullable TestSettings settings;

  public ProblemPackage(Path folder) {
    this.folder = folder;
    metadata = Metadata.read(folder, notices);
  }

  /** Nothing for a bare folder of tests. */
  public static Optional<ProblemPackage> of(Problem problem) {
    return isAt(problem.folder())
        ? Optional.of(new ProblemPackage(problem.folder()))
        : Optional.empty();
  }

  /** Old packages may lack {@code problem.yaml}; then other parts of the format give them away. */
  public static boolean isAt(Path folder) {
    Predicate<String> has = name -> Files.exists(folder.resolve(name));
    if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
      return false;
    }
    return has.test(Metadata.YAML)
        || has.test(Metadata.INI)
        || (PackageFiles.misnamed(folder, Metadata.YAML).isPresent()
            && (has.test("data") || PackageFiles.misnamed(folder, "data").isPresent()))
        || PackageFiles.misnamed(folder, Metadata.INI).isPresent()
        || (has.test("data/secret")
            && Stream.concat(
                    INPUT_VALIDATORS.stream(),
                    Stream.of(
                        ".timelimit", "problem_statement", "output_validators", "output_validator"))
                .anyMatch(has));
  }

  public FormatVersion version() {
    return metadata.version();
  }

  /** {@code problem.yaml}, every value as text. */
  public YamlMap yaml() {
    return metadata.yaml();
  }

  /** Whether its own type says so, whatever a {@code judge.yaml} adds. */
  public boolean isScored() {
    return metadata.isScored();
  }

  public boolean statesTimeLimit() {
    return !PackageLimits.statedTimes(metadata).isEmpty();
  }

  public Constants constants() {
    return Constants.of(yaml().map("constants"));
  }

  /**
   * Whether the format treats a file as absent, for a character in its path. A package with a
   * {@code judge.yaml} is made for this judge, which takes any name.
   */
  public boolean ignores(String path) {
    return version() == FormatVersion.V2025_09
        && !path.matches("\\w[\\w.-]*(/\\w[\\w.-]*)*(\\.c\\+\\+)?")
        && !isOurs();
  }

  private boolean isOurs() {
    return Files.exists(folder.resolve(JudgeYaml.FILE));
  }

  /** Those of solutions, before any allowance. */
  public Limits limits() {
    JudgeYaml ours = JudgeYaml.read(folder);
    return ours.beforeAllowances(
        PackageLimits.ofSolutions(metadata, !ours.comparesLines(), notices));
  }

  /** What the format calls an error, but does not keep the package from being judged. */
  public List<Message> faults() {
    PackageLimits.offResolution(metadata).filter(fault -> !isOurs()).ifPresent(notices::fault);
    TestSettings unused = settings();
    Optional<Scoring> unusedToo = scoring(JudgeYaml.read(folder), tests());
    return List.copyOf(notices.faults);
  }

  /**
   * Reads all that judging needs.
   *
   * @param tolerance the one that the user chose
   * @param kits makes the kit that {@code judge.yaml} names, or withholds it
   */
  public Problem load(
      String id,
      boolean bundled,
      @Nullable Tolerance tolerance,
      Function<String, Optional<TextKit>> kits) {
    if (!bundled) {
      requireSupported();
    }
    JudgeYaml ours = JudgeYaml.read(folder);
    Limits limits = PackageLimits.ofSolutions(metadata, !ours.comparesLines(), notices);
    CheckRule rule =
        bundled && ours.comparesLines()
            ? new CheckRule.Lines()
            : ours.tolerant(checkRule(ours), tolerance, id);
    List<TestCase> tests = tests();
    if (!bundled && !isFlat()) {
      packageTests().noteMisplaced(tests);
    }
    PackageLimits.offResolution(metadata).ifPresent(notices.all::add);
    Scoring scoring = scoring(ours, tests).orElse(null);
    int randomTests = ours.randomTests();
    TextKit kit = ours.kit().flatMap(kits).orElse(null);
    boolean withheld = kit == null && ours.kit().isPresent();
    if (withheld) {
      notices.add("icpc.kitWithheld", id);
    }
    return new Problem(
        id,
        ours.aliases(),
        metadata.title().orElse(Message.verbatim(id)),
        folder,
        bundled,
        ours.beforeAllowances(limits),
        ours.grantsAllowances(),
        rule,
        ours.standard(),
        tests,
        scoring,
        randomTests,
        // A bundled problem's validator only repeats its kit, for exports, and would need Python.
        new JuryParts(
                kit,
                withheld,
                null,
                null,
                bundled ? JuryParts.NONE.validators() : new Lazy<>(this::inputValidators))
            .withRules(
                bundled
                    ? IncludedFiles.NONE
                    : IncludeFolder.read(metadata, this::constants, notices),
                PackageLimits.timeRule(metadata).orElse(null)),
        new PackageText(folder, this::constants),
        ours.hints(),
        () -> SelfTests.NONE,
        List.copyOf(notices.all));
  }

  private void requireSupported() {
    PARTS.forEach(part -> PackageFiles.requireNamed(folder, part));
    PackageFiles.unusable(folder)
        .forEach(
            (path, fault) -> {
              if (isNeeded(path)) {
                throw new BadInputException(fault);
              }
              notices.add("icpc.leftOut", fault);
            });
    metadata.requireSupported();
  }

  /** Whether a verdict may rest on it. Files of settings are refused when they are read. */
  private boolean isNeeded(String path) {
    return path.matches(TEST_DATA)
        || path.matches(RULES)
        || (path.matches("(?s)output_validators?/.*")
            && PackagePrograms.mayBeProgram(folder.resolve(path)));
  }

  /** DOMjudge's older layout has the tests beside its settings. */
  private boolean isFlat() {
    return !Files.exists(folder.resolve("data")) && Files.exists(folder.resolve(Metadata.INI));
  }

  private List<TestCase> tests() {
    return isFlat() ? packageTests().readFlat() : packageTests().read();
  }

  private Optional<Scoring> scoring(JudgeYaml ours, List<TestCase> tests) {
    return new PackageScoring(metadata, constants(), notices).read(ours, tests);
  }

  private PackageTests packageTests() {
    return new PackageTests(folder, this::ignores, notices);
  }

  private CheckRule checkRule(JudgeYaml ours) {
    List<Validator> validators = outputValidators();
    if (!validators.isEmpty()) {
      if (ours.comparesLines()) {
        throw BadInputException.of("icpc.linesBypassValidator");
      }
      PackageDialogue dialogue = new PackageDialogue(metadata);
      return dialogue.isStated()
          ? dialogue.rule(validators)
          : new CheckRule.ByValidators(validators);
    }
    TestFlags flags = settings().forOutputValidator("");
    flags.byTest().forEach((test, words) -> requireUsable(test, words, ours));
    return ours.comparesLines() ? new CheckRule.Lines() : new CheckRule.ByTokens(flags);
  }

  private void requireUsable(String test, List<String> flags, JudgeYaml ours) {
    try {
      TokenRules rules = TokenRules.parse(flags, version() == FormatVersion.LEGACY);
      if (ours.comparesLines() && (rules.hasTolerance() || rules.spaceSensitive())) {
        throw BadInputException.of("icpc.linesBypassFlags");
      }
    } catch (BadInputException e) {
      throw new BadInputException(Message.of("icpc.badFlags", test, e.message()), e);
    }
  }

  private List<Validator> outputValidators() {
    List<PackagePrograms.Found> found = new ArrayList<>(programs().theOne("output_validator"));
    if (found.isEmpty() || version() == FormatVersion.LEGACY) {
      List<PackagePrograms.Found> plural =
          programs().eachIn("output_validators", file -> notices.add("icpc.noProgram", file));
      found = plural.isEmpty() ? found : plural;
    }
    boolean custom =
        metadata.validation().contains("custom") || new PackageDialogue(metadata).isStated();
    if (custom && found.isEmpty()) {
      throw BadInputException.of("icpc.noOutputValidator");
    }
    if (!custom
        && !found.isEmpty()
        && version() == FormatVersion.LEGACY
        && Files.exists(folder.resolve(Metadata.YAML))) {
      notices.add("icpc.validatorNotUsed", found.get(0).name());
      return List.of();
    }
    List<Validator> validators = new ArrayList<>();
    for (PackagePrograms.Found program : found) {
      if (program.source() == null) {
        throw PackageNotices.unsupported(
            program.name(), "feature.forChecker", requireNonNull(program.obstacle()));
      }
      validators.add(validator(program.source(), settings()::forOutputValidator));
    }
    return validators;
  }

  public InputValidators inputValidators() {
    List<Validator> runnable = new ArrayList<>();
    List<Message> notRun = new ArrayList<>();
    for (String place : INPUT_VALIDATORS) {
      for (PackagePrograms.Found program : programs().eachIn(place, file -> {})) {
        if (program.source() == null) {
          notRun.add(Message.of("icpc.validatorNotRun", program.name(), program.obstacle()));
        } else {
          runnable.add(validator(program.source(), settings()::forInputValidator));
        }
      }
    }
    return new InputValidators(runnable, notRun);
  }

  private Validator validator(Source source, Function<String, TestFlags> flags) {
    return new Validator(
        source, flags.apply(FileNames.name(source.name())), PackageLimits.ofValidators(metadata));
  }

  private PackagePrograms programs() {
    return new PackagePrograms(metadata, constants());
  }

  private TestSettings settings() {
    if (settings == null) {
      settings = new TestSettings(metadata, constants(), notices);
    }
    return settings;
  }
}
