package dev.judge.cli.classwork;

import dev.judge.cli.terminal.Console;
import dev.judge.grade.Row;
import dev.judge.grade.SharedInputs;
import dev.judge.mistakes.Mistake;
import dev.judge.mistakes.WrongRun;
import dev.judge.model.Counterexample;
import dev.judge.model.Failure;
import dev.judge.model.SubmissionResult;
import dev.judge.model.Verdict;
import dev.judge.report.Json;
import dev.judge.submit.Submit;
import dev.judge.text.UiLanguage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code grade --mistakes} collects and reports for one problem. */
final class ClassMistakes {
  private final Submit submit;
  private final String problem;
  private final int jobs;
  private final Map<Row, Counterexample> counterexamples = new LinkedHashMap<>();
  private final List<WrongRun> onTests = new ArrayList<>();

  ClassMistakes(Submit submit, int jobs) {
    this.submit = submit;
    this.jobs = jobs;
    problem = submit.jury().problem().id();
  }

  /** Passes over the results for other problems. */
  void add(Row row, SubmissionResult result) {
    Failure failure = result.failure();
    if (!result.setting().problem().equals(problem) || result.verdict() == Verdict.JE) {
      return;
    }
    if (result.counterexample() != null) {
      counterexamples.put(row, result.counterexample());
    } else if (failure != null) {
      onTests.add(WrongRun.of(row.person(), row.file(), result.verdict(), failure));
    }
  }

  private List<Mistake> group() {
    List<WrongRun> runs = new ArrayList<>();
    SharedInputs.of(counterexamples, submit, jobs)
        .forEach((row, found) -> runs.add(WrongRun.of(row.person(), row.file(), found)));
    runs.addAll(onTests);
    return Mistake.group(runs);
  }

  void print(Console console) {
    new MistakesScreen(console.out(), console.style()).print(problem, group());
  }

  /** Into an array that is open. */
  void addTo(Json json, UiLanguage language) {
    group().forEach(mistake -> json.object(() -> fields(json, mistake, language)));
  }

  private void fields(Json json, Mistake mistake, UiLanguage language) {
    WrongRun example = mistake.example();
    json.put("problem", problem)
        .put("count", mistake.students().size())
        .put("test", example.test())
        .put("input", example.input().text())
        .put("truncated", example.input().truncated())
        .put("expected", example.expected())
        .put("assumed", mistake.assumed())
        .array("hints", () -> mistake.hints().forEach(hint -> json.item(hint.in(language))))
        .objects(
            "programs",
            mistake.runs(),
            run ->
                json.put("student", run.student())
                    .put("source", run.source())
                    .put("verdict", run.verdict().name())
                    .put("actual", run.actual()));
  }
}
