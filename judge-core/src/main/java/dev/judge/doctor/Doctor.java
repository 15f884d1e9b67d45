package dev.judge.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.judging.TestOutcome;
import dev.judge.judging.TestRunner;
import dev.judge.judging.check.LineChecker;
import dev.judge.language.BuildOptions;
import dev.judge.language.Compilation;
import dev.judge.language.KnownLanguages;
import dev.judge.language.Language;
import dev.judge.language.LanguageDescription;
import dev.judge.language.Program;
import dev.judge.model.Content;
import dev.judge.model.Failure;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.sandbox.Cancellation;
import dev.judge.sandbox.Sandbox;
import dev.judge.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds out what this machine can do by trying it. */
public final class Doctor {

  private static final String TEMPORARY = "temporary";
  private static final Limits LIMITS =
      new Limits(Duration.ofSeconds(10), Size.ofMegabytes(256), OutputLimit.DEFAULT);
  private static final String TRIES_A_FILE =
      """
      import java.nio.file.*;

      public class Main {
        public static void main(String[] args) throws Exception {
          try {
            Files.readAllBytes(Path.of(new java.util.Scanner(System.in).nextLine()));
            System.out.println("access");
          } catch (AccessDeniedException e) {
            System.out.println("refusal");
          }
        }
      }
      """;

  private final Engine engine;

  /**
   * One thing that was tried.
   *
   * @param required whether Java cannot be judged without it
   * @param message what was found and, if it is not ok, the remedy
   */
  public record Finding(String name, boolean ok, boolean required, Message message) {
    public boolean fatal() {
      return required && !ok;
    }
  }

  private Doctor(Engine engine) {
    this.engine = engine;
  }

  /** The engine comes from a supplier because failing to open it is a finding too. */
  public static List<Finding> examine(Supplier<Engine> engine) {
    try {
      return new Doctor(engine.get()).examine();
    } catch (JudgeException e) {
      return List.of(new Finding(TEMPORARY, false, true, e.message()));
    }
  }

  private List<Finding> examine() {
    List<Finding> findings = new ArrayList<>();
    KnownLanguages.BASIC.forEach(language -> findings.add(tryOut(language)));
    findings.add(attempt("sandbox", false, this::sandbox));
    findings.add(attempt("cache", false, this::cache));
    findings.add(attempt(TEMPORARY, true, this::temporaryFolder));
    // These come last, so that scripts find the others in their places.
    KnownLanguages.ALL.stream()
        .filter(language -> !KnownLanguages.BASIC.contains(language))
        .forEach(language -> findings.add(tryOut(language)));
    return findings;
  }

  private Finding tryOut(LanguageDescription language) {
    return attempt(
        language.id(),
        language.equals(KnownLanguages.JAVA),
        () -> selfTest(engine.languages().of(language)));
  }

  private static Finding attempt(String name, boolean required, Supplier<Message> check) {
    try {
      return new Finding(name, true, required, check.get());
    } catch (JudgeException e) {
      return new Finding(name, false, required, e.message());
    }
  }

  private Message selfTest(Language language) {
    Message toolchain = language.describeTools();
    Optional<Message> fault =
        fault(language, language.description().selfTestSource(), "19 23\n", "42\n");
    if (fault.isPresent()) {
      throw JudgeException.of("doctor.selfTestFails", toolchain, fault.get());
    }
    return Message.of("doctor.selfTestPasses", toolchain);
  }

  private Message sandbox() {
    Sandbox sandbox = engine.workspace().sandbox();
    if (!sandbox.isolates()) {
      throw new JudgeException(sandbox.describe().and(sandbox.shortfall().orElse(Message.NONE)));
    }
    Source source = Source.of("Main.java", TRIES_A_FILE.getBytes(UTF_8));
    Optional<Message> fault;
    try {
      fault = fault(engine.languages().choose(source, null), source, newFile() + "\n", "refusal\n");
    } catch (JudgeException e) {
      throw new JudgeException(Message.of("doctor.notTried", sandbox.describe()), e);
    }
    if (fault.isPresent()) {
      throw JudgeException.of("doctor.notRefused", fault.get());
    }
    return Message.of("doctor.refused", sandbox.describe());
  }

  private Message cache() {
    Cache cache = engine.workspace().cache();
    if (!cache.persistent()) {
      throw JudgeException.of("doctor.noCache");
    }
    String name = "doctor-" + ProcessHandle.current().pid();
    try {
      cache.entry(name, file -> Files.writeString(file, name));
      cache.discard(name);
    } catch (IOException e) {
      throw JudgeException.io(e, "doctor.writeCache", cache.folder());
    }
    return Message.verbatim(cache.folder().toString());
  }

  private Message temporaryFolder() {
    Scratch.delete(newFile());
    return Message.verbatim(engine.workspace().scratch().place().toString());
  }

  private Path newFile() {
    Scratch scratch = engine.workspace().scratch();
    try {
      return Files.writeString(scratch.newPath("doctor"), "private\n");
    } catch (IOException e) {
      throw JudgeException.io(e, "sandbox.writeIn", scratch.place());
    }
  }

  /** Why the source is not accepted on this one test, if it is not. */
  private static Optional<Message> fault(
      Language language, Source source, String input, String answer) {
    Compilation compilation = language.compile(source, BuildOptions.DEFAULT);
    if (compilation instanceof Compilation.Rejected rejected) {
      return Optional.of(rejected.errors().get(0).located());
    }
    try (Program program = ((Compilation.Compiled) compilation).program()) {
      TestCase test = new TestCase("doctor", Content.of(input), Content.of(answer));
      TestOutcome outcome =
          new TestRunner(program, new LineChecker(), LIMITS, false).fresh(test, new Cancellation());
      return Optional.ofNullable(outcome.failure()).map(Failure::message);
    }
  }
}
