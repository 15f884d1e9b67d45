package dev.judge.cli.command;

import dev.judge.cli.option.JudgingOptions;
import dev.judge.cli.option.LibraryOption;
import dev.judge.cli.terminal.Console;
import dev.judge.cli.terminal.InterruptNotice;
import dev.judge.cli.terminal.Style;
import dev.judge.format.ProblemLoader;
import dev.judge.format.icpc.submissions.ProgramFiles;
import dev.judge.format.library.LibrarySettings;
import dev.judge.input.IllegalInputException;
import dev.judge.judging.Engine;
import dev.judge.judging.InOrder;
import dev.judge.judging.JudgeOptions;
import dev.judge.judging.jury.Jury;
import dev.judge.language.Language;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.problem.Problem;
import dev.judge.submit.MeasuredLimit;
import dev.judge.text.Message;
import dev.judge.text.SavedText;
import dev.judge.text.UiLanguage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** What one command opens, each on first use, and closes at its end. */
public final class Session implements AutoCloseable {
  /** The most that is read of an input that a kit has to hold in memory, or that comes on stdin. */
  private static final Size LARGEST_INPUT = Size.ofMegabytes(32);

  private Console console;
  private final ProblemLoader problems = new ProblemLoader();
  private final InterruptNotice interruption = new InterruptNotice();
  private @Nullable Engine engine;
  private @Nullable Jury jury;
  private CompletableFuture<@Nullable Engine> early;
  private final @Nullable Engine shared;

  /** A {@code shared} engine isolates, and outlasts the session. */
  public Session(Console console, @Nullable Engine shared) {
    this.shared = shared;
    early = CompletableFuture.completedFuture(shared);
    this.console = console;
  }

  public Console console() {
    return console;
  }

  public Style style() {
    return console.style();
  }

  public void speak(UiLanguage language) {
    console = console.speaking(language);
  }

  ProblemLoader problems() {
    return problems;
  }

  /**
   * Beside those of the user's settings. One that was typed is checked even if it is not needed.
   */
  void useLibraries(List<String> typed) {
    problems.useLibraries(
        () -> new LibrarySettings(console.environment()).all(console.folder(), typed));
    typed.forEach(name -> LibrarySettings.folder(console.folder(), name, LibraryOption.NAME));
  }

  /** Loads a problem and passes on what the user should know about it. */
  Problem problem(String name, boolean trustKit) {
    Problem problem = problems.load(name, console.folder(), trustKit);
    problem.notices().forEach(console::notice);
    return problem;
  }

  /** The problem with its time limit, which may have to be measured first. */
  Problem timed(Problem problem, JudgingOptions judging) {
    JudgeOptions options = judging.options();
    if (!MeasuredLimit.isNeeded(problem, options)) {
      return problem;
    }
    MeasuredLimit measured =
        MeasuredLimit.of(
            engine(judging),
            problem,
            options,
            () -> console.notice(Message.of("measured.starting")));
    console.notice(measured.notice());
    return measured.problem();
  }

  /** Starts to compile this file in the background, before the arguments are even parsed. */
  void expectToJudge(String fileName) {
    if (shared != null) {
      return;
    }
    early =
        CompletableFuture.supplyAsync(
                () -> {
                  Engine opened = Engine.open(true);
                  try {
                    opened
                        .languages()
                        .ofFile(fileName)
                        .ifPresent(language -> expectToJudge(fileName, language));
                  } catch (JudgeException | BadInputException e) {
                    // It is reported when the file or the compiler is needed.
                  }
                  return opened;
                },
                InOrder::onNewThread)
            .exceptionally(reportedWhenItIsNeeded -> null);
  }

  /** A pipe can be read only once. */
  private void expectToJudge(String fileName, Language language) {
    language.expectCompile();
    if (Files.isRegularFile(path(fileName))) {
      language.expectCompile(source(fileName));
    }
  }

  /** The one engine of this command. Says once if it cannot isolate. */
  public Engine engine(boolean isolate) {
    if (engine == null) {
      Engine ready = early.join();
      engine = ready != null && isolate ? ready : Engine.open(isolate);
      engine
          .workspace()
          .sandbox()
          .shortfall()
          .ifPresent(why -> console.notice(Message.of("command.noIsolation", why)));
    }
    return engine;
  }

  Engine engine(JudgingOptions judging) {
    return engine(!judging.noSandbox);
  }

  /** The engine for code that the user did not write, which runs unisolated only on request. */
  Engine engineForOthersCode(boolean noSandbox) {
    Engine opened = engine(!noSandbox);
    if (!noSandbox && !opened.workspace().sandbox().isolates()) {
      throw JudgeException.of("command.needsIsolation");
    }
    return opened;
  }

  public Path path(String typed) {
    return console.path(typed);
  }

  /** A file or folder that this command writes. */
  Path output(String typed) {
    interruption.add(console, typed);
    return path(typed);
  }

  Source source(String typed) {
    return Source.read(path(typed));
  }

  /** A file, or a folder that holds a program of several files. */
  Source program(String typed) {
    return ProgramFiles.read(path(typed));
  }

  /** The bytes of a file, or of stdin for null or "-". */
  byte[] input(@Nullable String typed) {
    return input(typed, Message.of("command.typeInput"));
  }

  /** Stdin stays open, since a terminal can be read again after Ctrl-D. */
  byte[] input(@Nullable String typed, Message prompt) {
    String file = "-".equals(typed) ? null : typed;
    Object name = file == null ? Message.of("command.stdin") : file;
    if (file == null && console.streams().contains("in")) {
      console.notice(prompt);
    }
    try (InputStream in =
        file == null
            ? CloseShieldInputStream.wrap(console.in())
            : Files.newInputStream(path(file))) {
      byte[] bytes = in.readNBytes((int) LARGEST_INPUT.bytes() + 1);
      if (bytes.length > LARGEST_INPUT.bytes()) {
        throw BadInputException.of("command.inputTooLarge", name, LARGEST_INPUT);
      }
      return bytes;
    } catch (IOException e) {
      throw BadInputException.io(e, "io.read", name);
    }
  }

  /** As {@link #input}, but a file is not held in memory, so it may have any size. */
  Content streamedInput(@Nullable String typed) {
    return typed != null && Files.isRegularFile(path(typed)) && Files.isReadable(path(typed))
        ? Content.of(path(typed))
        : Content.of(input(typed));
  }

  /**
   * The problem's jury, which lasts as long as the session and opens the engine only if it must.
   */
  Jury jury(Problem problem, JudgeOptions options, boolean isolate) {
    jury = new Jury(() -> engine(isolate), problem, options);
    return jury;
  }

  /** A legal input in its tidy form, however it was typed or saved. */
  String legalInput(Jury jury, @Nullable String typed) {
    try {
      String text = SavedText.decode(input(typed));
      return jury.format().map(format -> format.normalise(text)).orElse(text);
    } catch (IllegalInputException e) {
      throw new BadInputException(e.message().at(Objects.requireNonNullElse(typed, "")), e);
    }
  }

  @Override
  public void close() {
    interruption.close();
    if (jury != null) {
      jury.close();
    }
    Stream.of(engine, early.join())
        .filter(each -> each != null && each != shared)
        .distinct()
        .forEach(Engine::close);
    problems.close();
  }
}
