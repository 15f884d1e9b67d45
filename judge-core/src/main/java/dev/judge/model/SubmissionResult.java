package dev.judge.model;

import dev.judge.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is known about one judged program.
 *
 * @param total how many tests the problem has; {@code tests} holds those that were run
 * @param failure of the first test that failed, or of the judge
 * @param notes remarks that do not change the verdict
 * @param score null for a pass-fail problem
 */
public record SubmissionResult(
    Setting setting,
    Verdict verdict,
    int total,
    List<TestResult> tests,
    List<CompileError> compileErrors,
    @Nullable Failure failure,
    @Nullable Counterexample counterexample,
    @Nullable Diagnosis diagnosis,
    List<Message> notes,
    @Nullable Score score) {

  /**
   * What was judged, and under which conditions.
   *
   * @param language as it was named or found; null for a file that has none
   * @param ranOn the same, unless the judge chose PyPy for a Python program
   */
  public record Setting(
      String problem,
      String source,
      @Nullable String language,
      @Nullable String ranOn,
      Limits limits,
      boolean isolated,
      long seed) {
    public Setting writtenIn(String named) {
      return new Setting(problem, source, named, ranOn, limits, isolated, seed);
    }
  }

  public SubmissionResult(
      Setting setting,
      Verdict verdict,
      int total,
      List<TestResult> tests,
      List<CompileError> compileErrors,
      @Nullable Failure failure,
      @Nullable Counterexample counterexample,
      @Nullable Diagnosis diagnosis,
      List<Message> notes) {
    this(
        setting,
        verdict,
        total,
        tests,
        compileErrors,
        failure,
        counterexample,
        diagnosis,
        notes,
        null);
  }

  public static SubmissionResult notCompiled(Setting setting, int total, List<CompileError> why) {
    return new SubmissionResult(
        setting, Verdict.CE, total, List.of(), why, null, null, null, List.of());
  }

  public static SubmissionResult notJudged(Setting setting, int total, Message why) {
    return new SubmissionResult(
        setting,
        Verdict.JE,
        total,
        List.of(),
        List.of(),
        Failure.of(null, why),
        null,
        null,
        List.of());
  }

  public SubmissionResult withNotes(List<Message> others) {
    return new SubmissionResult(
        setting,
        verdict,
        total,
        tests,
        compileErrors,
        failure,
        counterexample,
        diagnosis,
        others,
        score);
  }

  public SubmissionResult withScore(@Nullable Score earned) {
    return new SubmissionResult(
        setting,
        verdict,
        total,
        tests,
        compileErrors,
        failure,
        counterexample,
        diagnosis,
        notes,
        earned);
  }

  public int passed() {
    return (int) tests.stream().filter(test -> test.verdict() == Verdict.AC).count();
  }

  /** The longest of the fresh runs. */
  public Optional<Duration> time() {
    return tests.stream()
        .filter(test -> !test.warm())
        .map(TestResult::time)
        .max(Duration::compareTo);
  }

  /** The largest of the fresh runs. */
  public Optional<Size> memory() {
    return tests.stream().map(TestResult::memory).filter(Objects::nonNull).max(Size::compareTo);
  }

  /** The line of the source at which it crashed, or failed to compile. */
  public Optional<SourceLine> place() {
    return failure != null
        ? Optional.ofNullable(failure.place())
        : compileErrors.stream().findFirst().map(CompileError::place);
  }

  /** Why it was not accepted, in one line that is meant for the judges; empty for AC. */
  public Message reason() {
    if (failure != null) {
      return failure.test() == null ? failure.message() : failure.forJudges().at(failure.test());
    }
    return compileErrors.isEmpty() ? Message.NONE : compileErrors.get(0).located().firstLine();
  }
}
