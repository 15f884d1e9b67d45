package dev.judge.server.catalogue;

import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.jury.Jury;
import dev.judge.judging.jury.TestSuite;
import dev.judge.language.KnownLanguages;
import dev.judge.language.Language;
import dev.judge.language.LanguageDescription;
import dev.judge.model.BadInputException;
import dev.judge.model.Source;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.problem.Problem;
import dev.judge.server.model.Refusal;
import dev.judge.submit.MeasuredLimit;
import dev.judge.submit.Submit;
import dev.judge.submit.SubmitPlan;
import dev.judge.text.Message;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The problems that one server or worker offers, and the means to judge them. */
public final class Catalogue implements AutoCloseable {
  private static final Duration GRACE = Duration.ofMinutes(10);

  /** One problem in one version. */
  public record Offer(Problem problem, String version, Submit submit) {
    public String id() {
      return problem.id();
    }

    /** Whether that is its id, in any letter case. */
    public boolean isCalled(String name) {
      return key(id()).equals(key(name.strip()));
    }

    /** The samples as they are judged, which a statement may show otherwise. */
    public List<TestCase> sampleTests() {
      return problem.tests().stream().filter(TestCase::isSample).toList();
    }

    /** A stored or generated test. */
    public Optional<TestCase> test(String name) {
      return new TestSuite(submit.jury(), SubmitPlan.DEFAULT_SEED, null)
          .stream().filter(test -> test.name().equals(name)).findFirst();
    }

    public SubmissionResult notJudged(String fileName, @Nullable Language language, Message why) {
      return submit.notJudged(submit.setting(fileName, language), why);
    }
  }

  private final Engine engine;
  private final JudgeOptions options;
  private final List<Language> languages;
  private final TestSnapshot snapshot;
  private final List<Offer> offers = new ArrayList<>();
  private final List<UnpackedUpload> uploads = new CopyOnWriteArrayList<>();

  /** Replaced uploads with the time until which a run or a page may still be reading them. */
  private final Map<UnpackedUpload, Instant> replaced = new HashMap<>();

  public Catalogue(Engine engine, List<Problem> problems, JudgeOptions options) {

    this.engine = engine;
    this.options = options;
    languages =
        options.language() == null
            ? engine.languages().all()
            : List.of(engine.languages().of(KnownLanguages.require(options.language())));
    snapshot = new TestSnapshot(engine.workspace().scratch());
    Map<String, Problem> byId = new HashMap<>();
    for (Problem problem : problems) {
      Problem other = byId.putIfAbsent(key(problem.id()), problem);
      if (other == null) {
        Problem fixed;
        try (Jury jury = new Jury(() -> engine, problem, options)) {
          fixed = problem.bundled() ? problem : snapshot.of(jury, problem.id());
        }
        // A measured time limit differs between machines, so the version is taken without it.
        String version;
        try (Jury jury = new Jury(() -> engine, fixed, options)) {
          version = ProblemVersion.of(jury, options);
        }
        Problem timed = MeasuredLimit.of(engine, fixed, options, () -> {}).problem();
        offers.add(
            new Offer(timed, version, new Submit(engine, timed, options, SubmitPlan.DEFAULT)));
      } else if (!other.folder().equals(problem.folder())) {
        throw BadInputException.of("server.sameName", problem.id());
      }
    }
  }

  /** Those from the command line and the bundled ones, and then the uploaded ones. */
  public List<Offer> all() {
    return Stream.concat(offers.stream(), uploads.stream().map(UnpackedUpload::offer)).toList();
  }

  /** Those that are not uploaded, which never change. */
  public List<Offer> fixed() {
    return Collections.unmodifiableList(offers);
  }

  /** The part that the versions of all uploaded problems share under this process's options. */
  public String uploadOptions() {
    return ProblemVersion.ofOptions(options);
  }

  /** An upload's programs run in the sandbox or not at all. */
  public boolean takesUploads() {
    return engine.workspace().sandbox().isolates();
  }

  Engine engine() {
    return engine;
  }

  public JudgeOptions options() {
    return options;
  }

  /** Adds it, or puts it in the place of the upload with its id. */
  synchronized void put(UnpackedUpload upload) {
    for (int i = 0; i < uploads.size(); i++) {
      if (uploads.get(i).offer().id().equals(upload.offer().id())) {
        replaced.put(uploads.set(i, upload), Instant.now().plus(GRACE));
        return;
      }
    }
    uploads.add(upload);
  }

  synchronized void closeReplaced() {
    for (UnpackedUpload old : List.copyOf(replaced.keySet())) {
      if (Instant.now().isAfter(replaced.get(old))) {
        replaced.remove(old);
        old.close();
      }
    }
  }

  /** By id, or else by alias, in any letter case. */
  public Optional<Offer> find(String name) {
    String key = key(name);
    return Stream.concat(
            all().stream().filter(offer -> offer.isCalled(name)),
            all().stream().filter(offer -> offer.problem().aliases().contains(key)))
        .findFirst();
  }

  public Offer require(String name) {
    return find(name).orElseThrow(() -> new Refusal(404, Message.of("refusal.noProblem")));
  }

  /** An uploaded file as it reads under {@code --encoding}. Only the text is stored. */
  public Source decoded(Source source) {
    return source.in(options.build().encoding());
  }

  /** All of them, or the one that {@code --language} names. */
  public List<Language> languages() {
    return languages;
  }

  /** The ids of those among them that this machine has the tools for. */
  public List<String> installedLanguages() {
    List<Language> offered = engine.languages().offered();
    return languages.stream()
        .filter(language -> options.language() != null || offered.contains(language))
        .map(Language::id)
        .toList();
  }

  /** That of {@code --language}; else the chosen one if it has such files; else the file's own. */
  public LanguageDescription languageOf(Source source, @Nullable String chosen) {
    String extension = FilenameUtils.getExtension(source.entry().name());
    boolean fits =
        chosen != null
            && KnownLanguages.named(chosen)
                .filter(known -> known.extensions().contains(extension))
                .isPresent();
    try {
      return KnownLanguages.choose(
          source, options.language() == null && fits ? chosen : options.language());
    } catch (BadInputException e) {
      throw new Refusal(e);
    }
  }

  static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  @Override
  public synchronized void close() {
    uploads.forEach(UnpackedUpload::close);
    replaced.keySet().forEach(UnpackedUpload::close);
    offers.forEach(offer -> offer.submit().close());
    snapshot.close();
  }
}
