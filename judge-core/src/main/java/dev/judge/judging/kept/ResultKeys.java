package dev.judge.judging.kept;

import dev.judge.files.FileNames;
import dev.judge.files.PackageFiles;
import dev.judge.files.cache.Digest;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.language.KnownLanguages;
import dev.judge.language.Language;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Lazy;
import dev.judge.model.Source;
import dev.judge.problem.JuryParts;
import dev.judge.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Names a problem's results after all that they rest on. Every file of the problem counts unless it
 * is known not to, so a new part of a format can only cause a needless run, and never a stale
 * result.
 */
public final class ResultKeys {
  private static final Pattern FOR_READERS =
      Pattern.compile("(?s)(\\w*statement|solution|attachments)/.*|README[^/]*");
  private static final Pattern SOLUTION =
      Pattern.compile("(?s)(submissions|solutions)/(?!submissions\\.yaml$).*");
  private static final Pattern INPUT_VALIDATION = Pattern.compile("(?s)input_\\w*validators?/.*");

  private final Engine engine;
  private final Problem problem;

  private final Lazy<List<String>> files;
  private final Lazy<String> judging = new Lazy<>(this::judging);

  public ResultKeys(Engine engine, Problem problem) {
    this.engine = engine;
    this.problem = problem;

    Path folder = problem.folder();
    files =
        new Lazy<>(
            () ->
                PackageFiles.below(folder, folder).stream()
                    .map(file -> FileNames.relative(folder, file))
                    .filter(FOR_READERS.asMatchPredicate().negate())
                    .toList());
  }

  /** For what was found about the tests and the validators. */
  public String ofTests(JudgeOptions options) {
    Digest digest = new Digest().add(judging.get(), options);
    addFiles(digest, INPUT_VALIDATION.asMatchPredicate());
    return digest.add(problem.jury().validators().get()).name("tests");
  }

  /** For a result of a solution; {@code further} is whatever else that result rests on. */
  public String ofSolution(Source source, JudgeOptions options, @Nullable Object... further) {
    Digest digest =
        new Digest().add(judging.get(), options, source.name()).add(source).add(further);
    addTools(
        digest,
        List.of(
            options.language() == null
                ? source.entry().name()
                : KnownLanguages.require(options.language()).defaultFileName()));
    return digest.name("solution");
  }

  private String judging() {
    JuryParts parts = problem.jury();
    Digest digest =
        new Digest()
            .add(
                JudgeBuild.DIGEST.get(),
                engine.workspace().sandbox().isolates(),
                problem.id(),
                problem.limits(),
                problem.checkRule(),
                parts.kitWithheld(),
                parts.shape());
    // Where tests are made, the right solutions answer them and the validators choose among them.
    boolean makesTests = parts.kit() != null || !parts.plan().tests().isEmpty();
    digest.add(makesTests, makesTests ? parts.reference() : null);
    addFiles(
        digest,
        file ->
            makesTests
                || !(SOLUTION.matcher(file).matches() || INPUT_VALIDATION.matcher(file).matches()));
    return digest.name("problem");
  }

  private void addFiles(Digest digest, Predicate<String> which) {
    List<String> chosen = files.get().stream().filter(which).toList();
    for (String name : chosen) {
      Path file = problem.folder().resolve(name);
      digest.add(name).add(Files.isReadable(file) ? Content.of(file) : Content.of(""));
    }
    addTools(digest, chosen);
  }

  /** Of every language that may get one of these files. */
  private void addTools(Digest digest, List<String> names) {
    Set<String> extensions =
        names.stream()
            .flatMap(name -> KnownLanguages.ofFile(name).stream())
            .flatMap(known -> known.extensions().stream())
            .collect(Collectors.toSet());
    for (Language language : engine.languages().all()) {
      if (!Collections.disjoint(language.description().extensions(), extensions)) {
        try {
          digest.add(language.describeTools());
        } catch (JudgeException missing) {
          digest.add(language.id());
        }
      }
    }
  }
}
