package dev.judge.language.java;

import dev.judge.language.BuildOptions;
import dev.judge.language.Compilation;
import dev.judge.language.KnownLanguages;
import dev.judge.language.Language;
import dev.judge.language.LanguageDescription;
import dev.judge.language.Workspace;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.language.java.bytecode.MainClasses;
import dev.judge.model.Limits;
import dev.judge.model.Source;
import dev.judge.text.Message;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Java, whatever the package, class and file are called. */
public final class JavaLanguage implements Language {
  private final Workspace workspace;
  private final Jvm jvm;
  private final Javac javac;
  private final PrestartedJvms spares;
  private final AtomicReference<@Nullable Ahead> ahead = new AtomicReference<>();

  /** A source that is being compiled with the default options; no result if that broke down. */
  private record Ahead(Source source, CompletableFuture<@Nullable Compilation> result) {}

  public JavaLanguage(Workspace workspace) {
    this(workspace, new JdkFiles(workspace));
  }

  private JavaLanguage(Workspace workspace, JdkFiles files) {
    this(
        workspace,
        new Jvm(workspace.sandbox(), files, new ClassDataArchives(workspace, files)::of));
  }

  JavaLanguage(Workspace workspace, Jvm jvm) {
    this.workspace = workspace;
    this.jvm = jvm;
    javac = new Javac(jvm, Compilation.TIME_LIMIT);
    spares = new PrestartedJvms(jvm);
  }

  @Override
  public LanguageDescription description() {
    return KnownLanguages.JAVA;
  }

  @Override
  public Message describeTools() {
    Javac.requireCompiler();
    return Message.of("language.toolchain", "JDK " + System.getProperty("java.version"), Jvm.HOME);
  }

  @Override
  public Compilation compile(Source own, BuildOptions options) {
    Source source = options.whole(own, description()).in(options.encoding());
    Ahead begun = ahead.getAndSet(null);
    // Even a useless result is awaited: it leaves a compiler that is warm.
    Compilation done = begun == null ? null : begun.result().join();
    return begun != null
            && done != null
            && options.javaRelease().isEmpty()
            && isSame(source, begun.source())
        ? done
        : compileNow(source, options);
  }

  private Compilation compileNow(Source source, BuildOptions options) {
    return program(source, options, javac.compile(source, options.javaRelease().orElse(0)));
  }

  /** By hand, because the first call of a record's {@code equals} takes 20 ms. */
  private static boolean isSame(Source one, Source other) {
    return one.files().size() == 1
        && other.files().size() == 1
        && one.name().equals(other.name())
        && one.entry().name().equals(other.entry().name())
        && one.entry().text().equals(other.entry().text());
  }

  @Override
  public Compilation compileOnce(Source own, BuildOptions options) {
    Source source = options.whole(own, description());
    return program(
        source,
        options,
        KeptClasses.compile(
            workspace.cache(),
            javac,
            source.in(options.encoding()),
            options.javaRelease().orElse(0)));
  }

  private Compilation program(Source source, BuildOptions options, Javac.Reply reply) {
    if (!reply.errors().isEmpty()) {
      return new Compilation.Rejected(reply.errors());
    }
    int level = options.javaRelease().orElse(Runtime.version().feature());
    MainClasses classes = new MainClasses(reply.classes(), level);
    Optional<String> main = classes.choose();
    if (main.isEmpty()) {
      return Compilation.Rejected.because(Message.of("jvm.noMain", source.name()));
    }
    for (CompiledClass compiled : reply.classes()) {
      if (compiled.name().startsWith("java.")) {
        return Compilation.Rejected.because(Message.of("jvm.javaPackage", compiled.name()));
      }
    }
    return new Compilation.Compiled(
        new JavaProgram(
            workspace, jvm, spares, reply, main.get(), classes.portability(main.get())));
  }

  @Override
  public void expectCompile() {
    if (ahead.get() == null) {
      javac.startEarly();
    }
  }

  @Override
  public void expectCompile(Source source) {
    javac.startEarly();
    CompletableFuture<@Nullable Compilation> result = new CompletableFuture<>();
    ahead.set(new Ahead(source, result));
    Thread thread =
        new Thread(
            () -> {
              try {
                result.complete(compileNow(source, BuildOptions.DEFAULT));
              } catch (RuntimeException | Error toldWhenItIsTriedAgain) {
                result.complete(null);
              }
            },
            "judge-compile");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void expectWarmRuns(Limits limits, int runners) {
    spares.start(limits.memory(), runners);
  }

  @Override
  public void close() {
    javac.close();
    spares.close();
  }
}
