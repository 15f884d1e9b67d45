package dev.judge.report;

import dev.judge.model.CompileError;
import dev.judge.model.Counterexample;
import dev.judge.model.Diagnosis;
import dev.judge.model.Failure;
import dev.judge.model.Limits;
import dev.judge.model.Score;
import dev.judge.model.Size;
import dev.judge.model.SourceLine;
import dev.judge.model.StressResult;
import dev.judge.model.SubmissionResult;
import dev.judge.model.TestResult;
import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of the submit, stress and list documents. Hints and titles are in {@code lang}. */
public record ResultJson(Json json, UiLanguage lang) {
  public void submission(SubmissionResult result) {
    SubmissionResult.Setting setting = result.setting();
    json.put("problem", setting.problem())
        .put("source", setting.source())
        .put("language", setting.language())
        .put("ranOn", setting.ranOn())
        .put("verdict", result.verdict().name())
        .put("timeMs", result.time().map(Duration::toMillis).orElse(null))
        .put("memoryKb", result.memory().map(Size::kilobytes).orElse(null))
        .object("limits", setting.limits(), this::limits)
        .put("sandbox", setting.isolated() ? "linux" : "none")
        .put("seed", setting.seed())
        .put("passed", result.passed())
        .put("total", result.total())
        .objects("tests", result.tests(), this::test)
        .objects("compileErrors", result.compileErrors(), this::compileError)
        .object("failure", result.failure(), this::failure)
        .object("counterexample", result.counterexample(), this::counterexample)
        .object("diagnosis", result.diagnosis(), this::diagnosis)
        .array("notes", () -> result.notes().forEach(note -> json.item(note.in(lang))));
    score(json, result.score());
  }

  /** A pass-fail problem has nulls, and no groups. */
  static void score(Json json, @Nullable Score score) {
    json.put("score", score == null ? null : score.points())
        .put("maxScore", score == null ? null : score.max())
        .objects(
            "groups",
            score == null ? List.<Score.Group>of() : score.groups(),
            group ->
                json.put("name", group.name())
                    .put("verdict", group.verdict().name())
                    .put("score", group.points())
                    .put("maxScore", group.max())
                    .put("skipped", group.skipped()));
  }

  public void stress(StressResult result) {
    json.put("problem", result.problem())
        .put("verdict", result.verdict().name())
        .put("seed", result.seed())
        .put("runs", result.runs())
        .put("elapsedMs", result.elapsed().toMillis())
        .object("counterexample", result.counterexample(), this::counterexample)
        .object("diagnosis", result.diagnosis(), this::diagnosis)
        .objects("compileErrors", result.compileErrors(), this::compileError)
        .put("error", result.error())
        .array("notes", () -> result.notes().forEach(note -> json.item(note.in(lang))));
  }

  /** One entry of a list of problems. */
  public void problem(
      String id, Message title, List<String> aliases, @Nullable Limits limits, int tests) {
    json.put("id", id)
        .put("title", title.in(lang))
        .array("aliases", () -> aliases.forEach(json::item))
        .object("limits", limits, this::limits)
        .put("tests", tests);
  }

  private void limits(Limits limits) {
    json.put("timeMs", limits.time().toMillis())
        .put("memoryKb", limits.memory().kilobytes())
        .put("outputKb", limits.output().size().kilobytes());
  }

  private void test(TestResult test) {
    json.put("name", test.name())
        .put("verdict", test.verdict().name())
        .put("timeMs", test.time().toMillis())
        .put("memoryKb", test.memory() == null ? null : test.memory().kilobytes())
        .put("process", test.warm() ? "warm" : "fresh");
  }

  private void compileError(CompileError error) {
    SourceLine place = error.place();
    json.put("line", place == null ? null : place.line())
        .put("column", error.column() == 0 ? null : error.column())
        .put("message", error.message())
        .put("file", place == null ? null : place.file());
  }

  private void failure(Failure failure) {
    json.put("test", failure.test());
    run(failure);
    json.put("case", failure.failedCase());
  }

  private void counterexample(Counterexample found) {
    json.put("verdict", found.verdict().name());
    run(found.failure());
    json.put("hint", found.hint() == null ? null : found.hint().in(lang))
        .put("flaky", found.flaky())
        .put("legality", found.legality().name().toLowerCase(Locale.ROOT))
        .put("shrunk", found.shrunk());
  }

  private void diagnosis(Diagnosis diagnosis) {
    json.put("kind", diagnosis.kind().id())
        .put("message", diagnosis.message())
        .put("sourceLine", diagnosis.place() == null ? null : diagnosis.place().line());
  }

  private void run(Failure failure) {
    boolean ran = failure.test() != null;
    json.put("message", failure.message())
        .put("sourceLine", failure.place() == null ? null : failure.place().line())
        .put("input", ran ? failure.input().text() : null)
        .put("expected", ran ? failure.expected().text() : null)
        .put("actual", ran ? failure.actual().text() : null)
        .put("stderr", ran ? failure.stderr() : null)
        .put("truncated", failure.truncated())
        .put("judgeMessage", failure.judgeMessage().isEmpty() ? null : failure.judgeMessage())
        .put("dialogue", failure.dialogue());
  }
}
