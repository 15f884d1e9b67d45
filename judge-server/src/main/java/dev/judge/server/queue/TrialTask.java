package dev.judge.server.queue;

import dev.judge.judging.jury.Jury;
import dev.judge.language.Compilation;
import dev.judge.language.Language;
import dev.judge.language.Program;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.run.RunOnce;
import dev.judge.server.catalogue.Catalogue;
import dev.judge.server.model.DatabaseUnavailableException;
import dev.judge.server.model.Trial;
import dev.judge.server.result.TrialReport;
import dev.judge.server.result.TrialReport.Outcome;
import dev.judge.server.store.Database;
import dev.judge.text.Message;
import dev.judge.text.MessageException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a worker does with the task of a trial run. It is not tried again if the judge fails. */
record TrialTask(
    Database database, Catalogue catalogue, BooleanSupplier stopping, Consumer<Message> log) {
  private static final int MOST_SAMPLES = 20;

  /** Returns the pause after which the task must run again, or nothing if it is finished. */
  Optional<Duration> run(long id, Language language, Function<String, Catalogue.Offer> problems) {
    Trial trial = database.use(tables -> tables.trials().find(id)).orElse(null);
    if (trial == null || !isWanted(id)) {
      return Optional.empty();
    }
    TrialReport report;
    try {
      report = report(id, trial, problems.apply(trial.problem()), language);
    } catch (DatabaseUnavailableException e) {
      throw e;
    } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
      Message cause =
          e instanceof MessageException known
              ? known.message()
              : Message.of("server.unexpected", e);
      log.accept(Message.of("editor.runFailed", trial.problem(), cause));
      report = TrialReport.notJudged(cause);
    }
    // A judge that is going down kills its runs, which says nothing about the program.
    if (stopping.getAsBoolean()) {
      return Optional.of(Duration.ZERO);
    }
    TrialReport done = report;
    database.run(tables -> tables.trials().finish(id, done));
    return Optional.empty();
  }

  private boolean isWanted(long id) {
    return database.use(tables -> tables.trials().running(id));
  }

  private TrialReport report(long id, Trial trial, Catalogue.Offer offer, Language language) {
    String name = trial.fileName();
    Source source = new Source(name, List.of(new Source.Part(name, trial.source())));
    Compilation compilation = language.compile(source, catalogue.options().build(offer.problem()));
    if (compilation instanceof Compilation.Rejected rejected) {
      return TrialReport.notCompiled(rejected.errors());
    }
    Jury jury = offer.submit().jury();
    Limits limits = offer.submit().setting(name, language).limits();
    try (Program program = ((Compilation.Compiled) compilation).program()) {
      if (trial.input() == null) {
        return onSamples(id, program, jury, limits, offer.sampleTests());
      }
      // The input of a dialogue is the interactor's, so there the user plays the other side.
      Content input = Content.of(trial.input());
      try (RunOnce run =
          trial.checked() && !offer.problem().hasDialogue()
              ? RunOnce.onInput(program, jury, limits, new RunOnce.Input(input))
              : RunOnce.unchecked(program, limits, input, List.of())) {
        return new TrialReport(List.of(), List.of(Outcome.of(run, null)), 0, null);
      }
    }
  }

  private TrialReport onSamples(
      long id, Program program, Jury jury, Limits limits, List<TestCase> samples) {
    List<Outcome> outcomes = new ArrayList<>();
    for (TestCase sample : samples.subList(0, Math.min(samples.size(), MOST_SAMPLES))) {
      try (RunOnce run = RunOnce.onTest(program, jury, limits, sample, List.of())) {
        outcomes.add(Outcome.of(run, sample.input()));
        if (run.finding().verdict() == Verdict.TLE || !isWanted(id) || stopping.getAsBoolean()) {
          break;
        }
      }
    }
    return new TrialReport(List.of(), outcomes, samples.size() - outcomes.size(), null);
  }
}
