package dev.judge.model;

import dev.judge.text.Message;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that {@code verify} looked at: a program, a test, or the lack of either.
 *
 * @param message why it does not hold; empty if it does
 * @param line in the subject's file, or 0
 * @param tests for a program, the tests that it was run on
 * @param decidedBy the one of them that gave it its verdict, unless it passed them all
 * @param score of a program, if the problem is scored
 */
public record Check(
    Subject subject,
    Message expected,
    Message actual,
    Status status,
    Message message,
    int line,
    List<TestResult> tests,
    @Nullable TestResult decidedBy,
    @Nullable Score score) {
  /** What is expected of a test or a package. */
  public static final Message VALID = Message.of("verify.valid");

  /** From best to worst. */
  public enum Status {
    OK,
    MISMATCH,
    /** What the user gave could not be checked. */
    UNUSABLE,
    JUDGE_ERROR
  }

  public enum Kind {
    TEST,
    PROGRAM,
    /** A whole problem, folder or pattern. */
    TARGET
  }

  /**
   * What a check is about.
   *
   * @param problem null where none could be told
   * @param file null if it has none
   */
  public record Subject(Kind kind, @Nullable String problem, String name, @Nullable Path file) {
    /** A whole that has no file of its own. */
    public static Subject of(@Nullable String problem, String name) {
      return new Subject(Kind.TARGET, problem, name, null);
    }

    /** Such as {@code knight: accepted/Plain.java}. */
    public String title() {
      return problem == null || problem.equals(name) ? name : problem + ": " + name;
    }
  }

  public static Check invalid(Subject subject, Message actual, Message why, int line) {
    return new Check(subject, VALID, actual, Status.MISMATCH, why, line, List.of(), null, null);
  }

  public static Check unusable(Subject subject, Message expected, Message why) {
    return new Check(
        subject,
        expected,
        Message.of("verify.notChecked"),
        Status.UNUSABLE,
        why,
        0,
        List.of(),
        null,
        null);
  }

  public static Check judgeError(Subject subject, Message expected, Message why) {
    return new Check(
        subject,
        expected,
        Message.verbatim("JE"),
        Status.JUDGE_ERROR,
        why,
        0,
        List.of(),
        null,
        null);
  }

  public boolean ok() {
    return status == Status.OK;
  }

  /** The names of the tests that the program failed. */
  public List<String> caughtBy() {
    return tests.stream()
        .filter(test -> test.verdict() != Verdict.AC)
        .map(TestResult::name)
        .toList();
  }

  /** Such as {@code expected AC, got WA; sample/1: line 1: expected 4, got 5}. */
  public Message explanation() {
    return switch (status) {
      case OK -> Message.NONE;
      case MISMATCH ->
          expected.equals(actual)
              ? message
              : Message.of("verdict.mismatch", expected, actual, message);
      case UNUSABLE -> message;
      case JUDGE_ERROR -> Message.of("verdict.judgeError", message);
    };
  }
}
