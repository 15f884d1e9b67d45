package dev.judge.submit;

import dev.judge.explain.EncodingHint;
import dev.judge.explain.Explainer;
import dev.judge.explain.diagnosis.Diagnoser;
import dev.judge.judging.Engine;
import dev.judge.judging.InOrder;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.StopRule;
import dev.judge.judging.TestListener;
import dev.judge.judging.TestOutcome;
import dev.judge.judging.TestRun;
import dev.judge.judging.TestRunner;
import dev.judge.judging.jury.Jury;
import dev.judge.judging.jury.TestSuite;
import dev.judge.judging.scoring.ScoreSheet;
import dev.judge.judging.scoring.Scorer;
import dev.judge.language.Compilation;
import dev.judge.language.Language;
import dev.judge.language.Program;
import dev.judge.language.python.PyPy;
import dev.judge.model.Allowance;
import dev.judge.model.BadInputException;
import dev.judge.model.CompileError;
import dev.judge.model.Counterexample;
import dev.judge.model.Failure;
import dev.judge.model.JudgeException;
import dev.judge.model.Source;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.model.TestResult;
import dev.judge.model.Verdict;
import dev.judge.problem.Problem;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges sources against one problem. Several threads may use it at once. */
public final class Submit implements AutoCloseable {
  private final Engine engine;
  private final Problem problem;
  private final JudgeOptions options;
  private final SubmitPlan plan;
  private final TestSuite tests;
  private final Jury jury;
  private final @Nullable Scorer scorer;

  public Submit(Engine engine, Problem problem, JudgeOptions options, SubmitPlan plan) {
    this.engine = engine;
    this.problem = problem;
    this.options = options;
    this.plan = plan;
    jury = new Jury(() -> engine, problem, options);
    scorer = problem.scoring() == null ? null : new Scorer(problem, problem.scoring(), engine);
    tests = new TestSuite(jury, plan.seed(), plan.randomTests());
    if (tests.certainSize() == 0 && problem.jury().plan().tests().isEmpty()) {
      throw BadInputException.of("submit.noTests", problem.id());
    }
  }

  private Submit(Submit shared, SubmitPlan plan) {
    this.plan = plan;
    engine = shared.engine;
    problem = shared.problem;
    options = shared.options;
    tests = shared.tests;
    jury = shared.jury;
    scorer = shared.scorer;
  }

  /** Whether it looks for counterexamples. */
  public boolean explains() {
    return !plan.shrinkTime().isZero();
  }

  /** The same without counterexamples. It shares this one's jury, and is not to be closed. */
  public Submit unexplained() {
    return new Submit(
        this, new SubmitPlan(plan.seed(), plan.randomTests(), plan.extent(), Duration.ZERO));
  }

  /**
   * The first of other programs' counterexamples on which this source fails too, with the same
   * verdict and output. A fresh process decides that.
   */
  public Optional<Counterexample> firstShared(Source source, List<Counterexample> others) {
    Language language = engine.languageOf(source, problem, options);
    if (!(compile(source, language) instanceof Compilation.Compiled compiled)) {
      return Optional.empty();
    }
    try (Program program = compiled.program()) {
      TestRunner runner =
          new TestRunner(
              program,
              jury.protocol(),
              setting(source.name(), language).limits(),
              !options.fresh());
      for (Counterexample other : others) {
        TestOutcome run = runner.decide(other.test(), new Cancellation());
        Failure failure = run.failure();
        if (failure != null
            && run.verdict() == other.verdict()
            && failure.actual().text().strip().equals(other.failure().actual().text().strip())) {
          return Optional.of(
              new Counterexample(
                  run.verdict(), other.test(), failure, false, null, other.legality()));
        }
      }
      return Optional.empty();
    }
  }

  /** The judge's own trouble comes back as JE; a source without a language is bad input. */
  public SubmissionResult judge(Source source, TestListener listener) {
    Language language = engine.languageOf(source, problem, options);
    if (options.language() != null || !language.id().equals(PyPy.ID)) {
      return judge(source, language, listener);
    }
    SubmissionResult result =
        judge(source, language, setting(source.name(), language).writtenIn("python"), listener);
    Message note = Message.of("python.ranOnPyPy", language.describeTools());
    return result.withNotes(Stream.concat(result.notes().stream(), Stream.of(note)).toList());
  }

  /** In a language that the caller has chosen. */
  public SubmissionResult judge(Source source, Language language, TestListener listener) {
    return judge(source, language, setting(source.name(), language), listener);
  }

  private SubmissionResult judge(
      Source source, Language language, SubmissionResult.Setting setting, TestListener listener) {
    try {
      Source read = source.in(options.build().encoding());
      Compilation compilation = compile(source, language);
      if (compilation instanceof Compilation.Rejected rejected) {
        return notCompiled(setting, rejected.errors()).withNotes(EncodingHint.of(read, ""));
      }
      try (Program program = ((Compilation.Compiled) compilation).program()) {
        return run(
            read,
            setting,
            new TestRunner(program, jury.protocol(), setting.limits(), !options.fresh()),
            listener);
      }
    } catch (JudgeException e) {
      return notJudged(setting, e.message());
    }
  }

  /** As above, for a caller that does not follow the tests as they finish. */
  public SubmissionResult judge(Source source) {
    return judge(source, TestListener.NONE);
  }

  /** Starts what the next source in this language will need. */
  public void expect(Language language) {
    language.expectCompile();
    expectWarmRuns(language);
  }

  private void expectWarmRuns(Language language) {
    if (TestRun.gainsFromWarmRuns(tests.certainSize() + problem.jury().plan().tests().size())) {
      options.expectWarmRuns(problem, language);
    }
  }

  /** The conditions under which a source is judged; the language is null if it has none. */
  public SubmissionResult.Setting setting(String source, @Nullable Language language) {
    String id = language == null ? null : language.id();
    return new SubmissionResult.Setting(
        problem.id(),
        source,
        id,
        id,
        options.limits(problem, language == null ? Allowance.NONE : language.allowance()),
        engine.workspace().sandbox().isolates(),
        plan.seed());
  }

  public SubmissionResult notCompiled(SubmissionResult.Setting setting, List<CompileError> why) {
    return withoutTests(SubmissionResult.notCompiled(setting, total(), why));
  }

  public SubmissionResult notJudged(SubmissionResult.Setting setting, Message why) {
    return withoutTests(SubmissionResult.notJudged(setting, total(), why));
  }

  private SubmissionResult withoutTests(SubmissionResult result) {
    return problem.scoring() == null
        ? result
        : result.withScore(ScoreSheet.unjudged(problem.scoring(), result.verdict()));
  }

  public Jury jury() {
    return jury;
  }

  /** The number of tests, without the planned ones if they cannot be made. */
  public int total() {
    try {
      return tests.size();
    } catch (JudgeException toldWhenJudging) {
      return tests.certainSize();
    }
  }

  private Compilation compile(Source source, Language language) {
    CompletableFuture<Void> meanwhile =
        CompletableFuture.runAsync(
            () -> {
              expectWarmRuns(language);
              tests.prepare();
            },
            InOrder::onNewThread);
    try {
      return language.compile(source, options.build(problem));
    } finally {
      // Whatever failed there fails again, in its proper place, when it is needed.
      meanwhile.exceptionally(ignored -> null).join();
    }
  }

  private SubmissionResult run(
      Source source, SubmissionResult.Setting setting, TestRunner runner, TestListener listener) {
    TestRun run = TestRun.of(runner, tests, plan.extent(), scorer, options.jobs(), listener);
    if (scorer == null) {
      return explained(source, setting, runner, run);
    }
    ScoreSheet sheet = scorer.sheet(run.results());
    SubmissionResult result = explained(source, setting, runner, run);
    return result
        .withScore(sheet.score())
        .withNotes(Stream.concat(result.notes().stream(), sheet.notes().stream()).toList());
  }

  private SubmissionResult explained(
      Source source, SubmissionResult.Setting setting, TestRunner runner, TestRun run) {
    List<TestResult> results = run.results();
    if (run.firstFailure().isEmpty()) {
      List<Message> notes =
          problem.bundled() ? runner.program().portability().stream().toList() : jury.notes();
      return new SubmissionResult(
          setting, Verdict.AC, total(), results, List.of(), null, null, null, notes);
    }
    TestOutcome failed = run.firstFailure().get();
    Explainer explainer = new Explainer(jury, runner, options.jobs(), plan.shrinkTime());
    Failure failure = explainer.failure(failed);
    List<Message> notes = new ArrayList<>(EncodingHint.of(source, failure.expected().text()));
    if (plan.extent() == StopRule.TALLY && scorer == null && results.size() < total()) {
      notes.add(Message.of("submit.hopeless", StopRule.HOPELESS));
    }
    Counterexample found = explainer.counterexample(failed).orElse(null);
    notes.addAll(explainer.notes());
    notes.addAll(jury.notes());
    if (found != null || failed.test().name().startsWith(TestCase.RANDOM)) {
      Explainer.assumption(found == null ? jury.maker().legality() : found.legality())
          .ifPresent(notes::add);
    }
    return new SubmissionResult(
        setting,
        failed.verdict(),
        total(),
        results,
        List.of(),
        failure,
        found,
        plan.shrinkTime().isZero()
            ? null
            : new Diagnoser(jury, runner, results).diagnose(failed, found).orElse(null),
        notes);
  }

  @Override
  public void close() {
    jury.close();
    if (scorer != null) {
      scorer.close();
    }
  }
}
