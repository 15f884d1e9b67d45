package dev.judge.server.result;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.model.Content;
import dev.judge.model.Counterexample;
import dev.judge.model.Diagnosis;
import dev.judge.model.Excerpt;
import dev.judge.model.Failure;
import dev.judge.model.Legality;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StoredResultTest {
  private static final SubmissionResult.Setting SETTING =
      new SubmissionResult.Setting(
          "sum",
          "A.java",
          "java",
          "java",
          new Limits(
              Duration.ofSeconds(1),
              Size.ofMegabytes(1),
              new OutputLimit(Size.ofMegabytes(1), false, false)),
          true,
          1);

  private static StoredResult judgeError(Message why) {
    return StoredResult.of(SubmissionResult.notJudged(SETTING, 1, why));
  }

  private static String onPage(StoredResult stored, UiLanguage lang) {
    return new VisibleResult(stored, VisibleResult.Reader.TEACHER)
        .details(lang)
        .failure()
        .message();
  }

  @Test
  void aPageGetsTheExplanationInTheReadersLanguageAndTheApiInEnglish() {
    Message why = Message.of("server.unexpected", Message.of("io.denied").at("[a]\0"));
    StoredResult stored = judgeError(why);
    assertThat(onPage(stored, UiLanguage.KO))
        .isEqualTo(why.in(UiLanguage.KO))
        .startsWith("예상하지 못한 오류: [a]");
    assertThat(onPage(stored, UiLanguage.EN)).isEqualTo("unexpected [a]\0: permission denied");
    assertThat(
            new VisibleResult(stored, VisibleResult.Reader.TEACHER)
                .document(UiLanguage.KO)
                .at("/failure/message")
                .asText())
        .isEqualTo(why.english());
  }

  @Test
  void onlyAShrunkFindIsTheSmallestAndALargeOneIsKeptWhole() {
    String large = "1 ".repeat(20_000);
    for (String name : List.of("secret/1", Counterexample.SHRUNK)) {
      TestCase test = new TestCase(name, Content.of(large), Content.of(""));
      Failure failure =
          new Failure(
              name,
              Message.NONE,
              null,
              1,
              Excerpt.of(test.input()),
              Excerpt.EMPTY,
              Excerpt.EMPTY,
              Message.NONE,
              null,
              "");
      Counterexample found =
          new Counterexample(Verdict.WA, test, failure, false, null, Legality.VALIDATED);
      StoredResult stored =
          StoredResult.of(
              new SubmissionResult(
                  SETTING, Verdict.WA, 1, List.of(), List.of(), failure, found, null, List.of()));
      VisibleResult result = new VisibleResult(stored, VisibleResult.Reader.STUDENT);
      assertThat(result.shrunk()).isEqualTo(found.shrunk());
      assertThat(result.largeCounterexample())
          .isEqualTo(Optional.ofNullable(found.shrunk() ? large : null));
      assertThat(
              new VisibleResult(stored, VisibleResult.Reader.STUDENT_WITH_HIDDEN_TESTS)
                  .largeCounterexample())
          .isEmpty();
    }
  }

  @Test
  void aDiagnosisComesInTheReadersLanguageUnlessTestsAreHidden() {
    Diagnosis why =
        new Diagnosis(Diagnosis.Kind.OVERFLOW, Message.translated("too large", "너무 큽니다"), null);
    StoredResult stored =
        StoredResult.of(
            new SubmissionResult(
                SETTING, Verdict.WA, 1, List.of(), List.of(), null, null, why, List.of()));
    assertThat(
            new VisibleResult(stored, VisibleResult.Reader.STUDENT)
                .details(UiLanguage.KO)
                .diagnosis()
                .message())
        .isEqualTo("너무 큽니다");
    assertThat(
            new VisibleResult(stored, VisibleResult.Reader.STUDENT_WITH_HIDDEN_TESTS)
                .details(UiLanguage.KO)
                .diagnosis())
        .isNull();
  }

  @Test
  void aMessageWhoseKeyIsGoneStaysInEnglish() {
    StoredResult stored = judgeError(Message.of("server.unexpected", Message.of("io.denied")));
    StoredResult older =
        new StoredResult(stored.document(), stored.supplement().replace("io.denied", "io.gone"));
    assertThat(onPage(older, UiLanguage.KO)).isEqualTo("unexpected permission denied");
  }
}
