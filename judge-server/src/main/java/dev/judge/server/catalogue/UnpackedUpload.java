package dev.judge.server.catalogue;

import dev.judge.format.ProblemLoader;
import dev.judge.judging.Engine;
import dev.judge.judging.jury.Jury;
import dev.judge.model.BadInputException;
import dev.judge.problem.Problem;
import dev.judge.submit.MeasuredLimit;
import dev.judge.submit.Submit;
import dev.judge.submit.SubmitPlan;
import dev.judge.text.MessageException;

/** An uploaded problem, ready to be judged. It owns the files that were unpacked for it. */
record UnpackedUpload(Catalogue.Offer offer, ProblemLoader loader, TestSnapshot snapshot)
    implements AutoCloseable {
  /** A kit is never loaded: it would run in this process, outside the sandbox. */
  static UnpackedUpload of(Catalogue catalogue, String id, String version, ProblemZip zip) {
    Engine engine = catalogue.engine();
    ProblemLoader loader = new ProblemLoader();
    TestSnapshot snapshot = new TestSnapshot(engine.workspace().scratch());
    try (Jury jury =
        new Jury(
            () -> engine,
            loader.load(zip.file().toString(), zip.folder(), false),
            catalogue.options())) {
      Problem problem =
          MeasuredLimit.of(engine, snapshot.of(jury, id), catalogue.options(), () -> {}).problem();
      Submit submit = new Submit(engine, problem, catalogue.options(), SubmitPlan.DEFAULT);
      return new UnpackedUpload(new Catalogue.Offer(problem, version, submit), loader, snapshot);
    } catch (RuntimeException e) {
      snapshot.close();
      loader.close();
      throw e instanceof MessageException cause
          ? new BadInputException(zip.withoutFolder(cause.message()), e)
          : e;
    }
  }

  @Override
  public void close() {
    offer.submit().close();
    snapshot.close();
    loader.close();
  }
}
