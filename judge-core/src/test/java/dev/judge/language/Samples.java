package dev.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.judge.judging.Engine;
import dev.judge.judging.VerdictRule;
import dev.judge.judging.check.Comparison;
import dev.judge.language.tool.CompilerLimits;
import dev.judge.language.tool.RecipeLanguage;
import dev.judge.language.tool.Tools;
import dev.judge.model.CompileError;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.SourceLine;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compiles and runs the sample programs under small limits. */
final class Samples {
  static final Engine ENGINE = Engine.open(true);
  static final Workspace WORKSPACE = ENGINE.workspace();
  static final Tools TOOLS = new Tools(WORKSPACE.scratch(), System.getenv());
  static final Limits LIMITS =
      new Limits(Duration.ofSeconds(10), Size.ofMegabytes(64), OutputLimit.DEFAULT);

  private Samples() {}

  /** Any output counts as right; {@code message} is the verdict's. */
  record Run(
      Verdict verdict, String message, String stdout, String stderr, int line, Size memory) {}

  /** Skips the test, saying why, except under CI, where all must be there. */
  static void need(boolean present, String what) {
    if (!present && !"true".equals(System.getenv("CI"))) {
      System.err.println("skipped: needs " + what);
      assumeTrue(false, "needs " + what);
    }
    assertThat(present).as("this machine has " + what).isTrue();
  }

  static Path tool(String name) {
    need(!TOOLS.find(name).isEmpty(), name);
    return TOOLS.find(name).get(0);
  }

  static void needIsolation() {
    need(WORKSPACE.sandbox().isolates(), "isolation");
  }

  static Language language(
      LanguageDescription description, Workspace workspace, Map<String, String> environment) {
    return new RecipeLanguage(description, workspace, environment, CompilerLimits.DEFAULT);
  }

  static LanguageDescription with(LanguageDescription like, Recipe recipe) {
    return new LanguageDescription(
        like.id(),
        like.aliases(),
        like.name(),
        like.extensions(),
        like.headerExtensions(),
        like.packageCodes(),
        like.defaultFileName(),
        like.allowance(),
        like.selfTest(),
        recipe);
  }

  static Source sample(String name) {
    return Source.read(Path.of("src/test/resources/dev/judge/language/samples", name));
  }

  static Source files(String... namesAndTexts) {
    List<Source.Part> files = new ArrayList<>();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.add(new Source.Part(namesAndTexts[i], namesAndTexts[i + 1]));
    }
    return new Source(namesAndTexts[0], files);
  }

  static Language languageOf(Source source) {
    Language language = ENGINE.languages().choose(source, null);
    tool(Map.of("c", "gcc", "cpp", "g++", "python", "python3").get(language.id()));
    return language;
  }

  static List<CompileError> errors(Source source) {
    return errors(languageOf(source), source);
  }

  static List<CompileError> errors(Language language, Source source) {
    Compilation compilation = language.compile(source, BuildOptions.DEFAULT);
    assertThat(compilation).isInstanceOf(Compilation.Rejected.class);
    return ((Compilation.Rejected) compilation).errors();
  }

  static Run run(Source source, String input) {
    return run(languageOf(source), source, input);
  }

  static Run run(Language language, Source source, String input) {
    return run(language, source, Invocation.of(Content.of(input), List.of(), LIMITS));
  }

  static Run run(Language language, Source source, Invocation invocation) {
    try (Program program = compile(language, source)) {
      return run(program, invocation);
    }
  }

  static Program compile(Language language, Source source) {
    Compilation compilation = language.compile(source, BuildOptions.DEFAULT);
    assertThat(compilation).isInstanceOf(Compilation.Compiled.class);
    return ((Compilation.Compiled) compilation).program();
  }

  static Run run(Program program, Invocation invocation) {
    try (Execution run = program.run(invocation, new Cancellation())) {
      Comparison found =
          VerdictRule.of(
              run, invocation.limits(), () -> new Comparison(Verdict.AC, Message.NONE, 0));
      SourceLine place = run.crash() == null ? null : run.crash().place();
      return new Run(
          found.verdict(),
          found.message().english(),
          run.stdout().text().strip(),
          run.stderrWithNotes().english(),
          place == null ? 0 : place.line(),
          run.facts().peakMemory());
    }
  }

  static Path script(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  static Map<String, String> pathBeginningWith(Path folder) {
    return Map.of("PATH", folder + File.pathSeparator + System.getenv("PATH"));
  }
}
