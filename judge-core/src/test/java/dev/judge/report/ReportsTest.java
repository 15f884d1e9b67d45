package dev.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.model.Check;
import dev.judge.model.Content;
import dev.judge.model.Counterexample;
import dev.judge.model.Failure;
import dev.judge.model.Legality;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.model.Verification;
import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
  @ParameterizedTest
  @CsvSource({"10, 10, 0", "11, 0, 1", "0, 11, 1"})
  void githubGetsNoMoreAnnotationsThanItShowsAndANoticeOfTheRest(
      int errors, int warnings, int notices) {
    Check.Subject subject = Check.Subject.of("p", "a");
    Verification found =
        new Verification(
            Collections.nCopies(errors, Check.unusable(subject, Check.VALID, Message.NONE)),
            Collections.nCopies(warnings, new Verification.Remark(subject, Message.NONE)),
            List.of(),
            List.of(),
            Map.of(),
            List.of(),
            false);
    List<String> lines = new ArrayList<>();

    new VerificationReport(found)
        .writeTo(new GithubAnnotations(Path.of(""), lines::add), UiLanguage.EN);

    assertThat(lines).filteredOn(line -> line.startsWith("::error")).hasSize(Math.min(errors, 10));
    assertThat(lines)
        .filteredOn(line -> line.startsWith("::warning"))
        .hasSize(Math.min(warnings, 10));
    assertThat(lines)
        .filteredOn(line -> line.startsWith("::notice") && line.contains(" 11 "))
        .hasSize(notices);
  }

  @ParameterizedTest
  @CsvSource({"counterexample, Smallest failing input found", "random/7, Failing input found"})
  void onlyAShrunkInputIsCalledTheSmallest(String test, String words) {
    Failure failure = Failure.of(test, Message.NONE);
    Counterexample found =
        new Counterexample(
            Verdict.WA,
            new TestCase(test, Content.of(""), Content.of("")),
            failure,
            false,
            null,
            Legality.VALIDATED);
    Limits limits = new Limits(Duration.ofSeconds(1), Size.ofMegabytes(1), OutputLimit.DEFAULT);
    SubmissionResult result =
        new SubmissionResult(
            new SubmissionResult.Setting("p", "a", null, null, limits, true, 1),
            Verdict.WA,
            1,
            List.of(),
            List.of(),
            failure,
            found,
            null,
            List.of());

    assertThat(JunitCase.of(result).details().english().strip()).startsWith(words);
  }
}
