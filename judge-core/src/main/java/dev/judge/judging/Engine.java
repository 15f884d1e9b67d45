package dev.judge.judging;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Scratch;
import dev.judge.language.BuildOptions;
import dev.judge.language.Compilation;
import dev.judge.language.Language;
import dev.judge.language.Languages;
import dev.judge.language.Program;
import dev.judge.language.Workspace;
import dev.judge.model.JudgeException;
import dev.judge.model.Source;
import dev.judge.model.Testlib;
import dev.judge.problem.Problem;
import dev.judge.sandbox.Sandbox;
import dev.judge.sandbox.Sandboxes;
import dev.judge.text.Message;
import java.nio.file.Files;
import java.util.function.Function;

/** The processes and folders that judging needs. Open one, share it between threads, close it. */
public final class Engine implements AutoCloseable {
  private final Workspace workspace;
  private final Languages languages;

  public Engine(Workspace workspace) {
    this.workspace = workspace;
    languages = new Languages(workspace);
  }

  /** With the best sandbox of this machine, or with limits alone if {@code isolate} is false. */
  public static Engine open(boolean isolate) {
    Scratch scratch = Scratch.open();
    Cache cache = Cache.open(scratch);
    return new Engine(new Workspace(Sandboxes.open(cache, scratch, isolate), cache, scratch));
  }

  public Workspace workspace() {
    return workspace;
  }

  public Languages languages() {
    return languages;
  }

  /**
   * The language in which a solution is judged. A contest's limits were set for PyPy, so Python
   * runs on that unless the problem has allowances or was made for this judge.
   */
  public Language languageOf(Source solution, Problem problem, JudgeOptions options) {
    boolean ofAContest =
        !problem.bundled()
            && !problem.allowances()
            && !Files.exists(problem.folder().resolve("judge.yaml"));
    return ofAContest && options.language() == null
        ? languages.chooseAsJuriesDo(solution, options.build(problem))
        : languages.choose(solution, options.language());
  }

  /** A problem's programs are other people's code, which runs unisolated only on request. */
  public void requireIsolation(String program) {
    Sandbox sandbox = workspace.sandbox();
    if (!sandbox.isolates() && sandbox.shortfall().isPresent()) {
      throw JudgeException.of("check.notIsolated", program);
    }
  }

  /**
   * Compiles a program that is not being judged, or takes it from the cache. A compile error is an
   * exception.
   */
  public Program compile(
      Source source, BuildOptions build, Function<Message, RuntimeException> rejection) {
    Compilation compilation = languages.choose(source, null).compileOnce(source, build);
    if (compilation instanceof Compilation.Rejected rejected) {
      Message error = rejected.errors().get(0).located();
      throw rejection.apply(
          Testlib.isMissingIn(source) ? Message.of("check.noTestlib", error.firstLine()) : error);
    }
    return ((Compilation.Compiled) compilation).program();
  }

  @Override
  public void close() {
    languages.close();
    workspace.sandbox().close();
    workspace.scratch().close();
  }
}
