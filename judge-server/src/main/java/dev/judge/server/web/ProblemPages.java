package dev.judge.server.web;

import dev.judge.language.KnownLanguages;
import dev.judge.language.LanguageDescription;
import dev.judge.model.Content;
import dev.judge.model.Source;
import dev.judge.problem.ProblemText;
import dev.judge.server.catalogue.Catalogue;
import dev.judge.server.http.Services;
import dev.judge.server.model.Refusal;
import dev.judge.server.model.Submission;
import dev.judge.server.model.Trial;
import dev.judge.server.model.User;
import dev.judge.server.service.SubmittedSource;
import dev.judge.server.service.Trials;
import dev.judge.server.statement.Figures;
import dev.judge.server.statement.StatementHtml;
import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The list of problems, and a statement with the form that submits or runs a solution. */
record ProblemPages(Services services) {
  void list(PageRequest request) {
    User user = request.caller().account();
    request.show(
        "problems",
        Map.of(
            "offers",
            services.problems().list(request.caller()),
            "assignments",
            user == null || user.teacher()
                ? List.of()
                : services.assignments().list(request.caller()),
            "solved",
            services.submissions().solvedBy(request.caller())));
  }

  void statement(PageRequest request) {
    Catalogue.Offer offer = offer(request);
    String from = request.http().queryParam("from");
    if (from == null) {
      String last = services.submissions().lastLanguage(request.caller()).orElse("");
      show(request, offer, new SolutionForm(last, "", "", null));
    } else {
      Submission earlier = services.submissions().require(request.caller(), from);
      String source = services.submissions().source(earlier);
      show(request, offer, new SolutionForm(earlier.language(), source, "", null));
    }
  }

  void figure(PageRequest request) {
    String name = request.http().pathParam("name");
    Path file =
        offer(request)
            .problem()
            .text()
            .statement(request.lang())
            .flatMap(statement -> Figures.find(statement, name))
            .orElseThrow(Refusal::notFound);
    request.send(Content.of(file), Figures.mediaType(name));
  }

  void pdf(PageRequest request) {
    Path file =
        pdfOf(offer(request), request.lang())
            .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
            .orElseThrow(Refusal::notFound);
    request.send(Content.of(file), "application/pdf");
    request.http().header("Content-Disposition", "attachment");
  }

  /** The statement of a problem that has it in no other form. */
  private static Optional<Path> pdfOf(Catalogue.Offer offer, UiLanguage lang) {
    return offer
        .problem()
        .text()
        .statement(lang)
        .filter(found -> found.text() == null)
        .map(ProblemText.Statement::file);
  }

  void submit(PageRequest request) {
    Catalogue.Offer offer = offer(request);
    request.attempt(
        () ->
            request.goTo(
                "/submissions/"
                    + services
                        .submissions()
                        .submit(
                            request.caller(),
                            offer.id(),
                            source(request),
                            request.field("language"),
                            null)),
        () -> show(request, offer, SolutionForm.sentWith(request)));
  }

  void startRun(PageRequest request) {
    Catalogue.Offer offer = offer(request);
    SolutionForm form = SolutionForm.sentWith(request);
    String input = request.field("on").equals("samples") ? null : form.input();
    request.attempt(
        () -> {
          long id =
              services
                  .trials()
                  .start(request.caller(), offer.id(), source(request), form.language(), input);
          request.goTo("/runs/" + id + "#run");
        },
        () -> show(request, offer, form));
  }

  /** The problem's page, with the run's source and input still in the form. */
  void run(PageRequest request) {
    Trials.Status run = runOf(request);
    Trial trial = services.trials().request(run);
    String input = Objects.requireNonNullElse(trial.input(), "");
    show(
        request,
        services.problems().require(request.caller(), trial.problem()),
        new SolutionForm(trial.language(), trial.source(), input, run));
  }

  void runProgress(PageRequest request) {
    request.show("trial", Map.of("run", runOf(request)));
  }

  private Trials.Status runOf(PageRequest request) {
    return services.trials().require(request.caller(), request.http().pathParam("id"));
  }

  /**
   * The uploaded file or the pasted text. If there are both and they differ, the user must choose.
   */
  private Source source(PageRequest request) {
    UploadedFile file = request.http().uploadedFile("file");
    if (file != null && !file.filename().isEmpty()) {
      try (InputStream in = file.content()) {
        Source uploaded = SubmittedSource.file(file.filename(), in.readAllBytes());
        List<String> pasted = request.field("source").strip().lines().toList();
        if (!pasted.isEmpty() && !pasted.equals(uploaded.entry().text().strip().lines().toList())) {
          throw new Refusal(400, Message.of("refusal.twoSources", uploaded.name()));
        }
        return uploaded;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    LanguageDescription language =
        KnownLanguages.named(request.field("language"))
            .orElseThrow(() -> new Refusal(400, Message.of("refusal.noLanguage")));
    return SubmittedSource.text("Main." + language.extensions().get(0), request.field("source"));
  }

  private void show(PageRequest request, Catalogue.Offer offer, SolutionForm form) {
    String figures = "/problems/" + Page.encode(offer.id()) + "/figures/";
    request.show(
        "problem",
        Map.of(
            "offer",
            offer,
            "statement",
            offer
                .problem()
                .text()
                .statement(request.lang())
                .map(found -> StatementHtml.of(found, request.lang(), figures))
                .orElse(""),
            "assignments",
            services.assignments().taking(request.caller(), offer.id()),
            "pdf",
            pdfOf(offer, request.lang()).isPresent(),
            "languages",
            services.submissions().languages(),
            "form",
            form));
  }

  private Catalogue.Offer offer(PageRequest request) {
    return services.problems().require(request.caller(), request.http().pathParam("id"));
  }
}
