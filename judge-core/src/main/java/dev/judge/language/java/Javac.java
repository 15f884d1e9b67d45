package dev.judge.language.java;

import dev.judge.guest.CompilerMain;
import dev.judge.guest.Wire;
import dev.judge.language.Installer;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.model.BadInputException;
import dev.judge.model.CompileError;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.Size;
import dev.judge.model.Source;
import dev.judge.model.SourceLine;
import dev.judge.sandbox.RunFacts;
import dev.judge.text.Message;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;

/** Compiles in sandboxed JVMs that stay for the next source. */
final class Javac implements AutoCloseable {
  /** Only a machine that gives the compiler no CPU gets this far; that is JE. */
  private static final Duration WALL_LIMIT = Duration.ofMinutes(10);

  private final Jvm jvm;
  private final Duration timeLimit;
  private final Deque<GuestProcess> idle = new ConcurrentLinkedDeque<>();

  /** Errors, or else classes and whether the program can observe identity hashes. */
  record Reply(List<CompileError> errors, List<CompiledClass> classes, boolean seesIdentityHashes) {
    static Reply rejected(Message why) {
      return new Reply(List.of(CompileError.of(why)), List.of(), false);
    }
  }

  /** A source that takes more CPU time than {@code timeLimit} is rejected. */
  Javac(Jvm jvm, Duration timeLimit) {
    this.timeLimit = timeLimit;
    this.jvm = jvm;
  }

  static void requireCompiler() {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw JudgeException.of(
          "jvm.noCompiler", Jvm.HOME, Installer.advice("JDK", "default-jdk-headless"));
    }
  }

  synchronized void startEarly() {
    requireCompiler();
    if (idle.isEmpty()) {
      idle.push(jvm.startCompiler());
    }
  }

  /** A release of 0 is the JDK's own. */
  Reply compile(Source source, int release) {
    requireCompiler();
    GuestProcess waiting;
    synchronized (this) {
      waiting = idle.poll();
    }
    if (waiting != null) {
      // What it compiled before may have worn it out, and it may have died while it waited.
      try {
        return compile(waiting, source, release, false);
      } catch (JudgeException retryInANewOne) {
        waiting.close();
      }
    }
    return compile(jvm.startCompiler(), source, release, true);
  }

  private Reply compile(GuestProcess compiler, Source source, int release, boolean isNew) {
    BooleanSupplier late = GuestProcess.after(WALL_LIMIT);
    boolean started = false;
    try {
      compiler.awaitStart();
      started = true;
      Duration cpuLimit = compiler.cpuTime().plus(timeLimit);
      BooleanSupplier unusual = GuestProcess.after(timeLimit.dividedBy(10));
      return compiler.exchange(
          () ->
              late.getAsBoolean()
                  || (unusual.getAsBoolean() && compiler.cpuTime().compareTo(cpuLimit) > 0),
          (out, in) -> {
            send(source, release, out);
            return receive(compiler, source, release, in);
          });
    } catch (IOException e) {
      try (RunFacts end = compiler.finish()) {
        if (started && compiler.wasOverdue() && !late.getAsBoolean()) {
          return Reply.rejected(Message.of("jvm.stalls", Limits.seconds(timeLimit)));
        }
        if (started && isNew && (end.stop() == RunFacts.Stop.MEMORY || JvmExit.ranOutOfHeap(end))) {
          return Reply.rejected(Message.of("jvm.bloats"));
        }
        throw new JudgeException(Message.of("jvm.compilerFailed", JvmExit.lastWords(end)), e);
      }
    } finally {
      if (!compiler.isClosed()) {
        idle.push(compiler);
      }
    }
  }

  private static void send(Source source, int release, DataOutputStream out) throws IOException {
    out.write(0);
    out.writeInt(release);
    out.writeInt(source.files().size());
    for (Source.Part file : source.files()) {
      Wire.writeText(out, file.name());
      Wire.writeText(out, file.text());
    }
    out.flush();
  }

  private static Reply receive(
      GuestProcess compiler, Source source, int release, DataInputStream in) throws IOException {
    switch (in.readByte()) {
      case CompilerMain.COMPILED -> {
        boolean seesIdentityHashes = in.readBoolean();
        List<CompiledClass> classes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
          String name = Wire.readText(in);
          int file = in.readInt();
          classes.add(
              new CompiledClass(
                  name, source.files().get(file), file == 0, Content.of(Wire.readBytes(in))));
        }
        return new Reply(List.of(), classes, seesIdentityHashes);
      }
      case CompilerMain.REJECTED -> {
        List<CompileError> errors = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
          errors.add(error(source, in.readInt(), in.readInt(), Wire.readText(in)));
        }
        return new Reply(errors, List.of(), false);
      }
      case CompilerMain.BROKE -> {
        String thrown = Wire.readText(in);
        compiler.close();
        return Reply.rejected(
            thrown.contains("StackOverflowError")
                ? Message.of("jvm.tooDeep")
                : Message.of("compile.brokeDown", thrown));
      }
      case CompilerMain.NO_SUCH_RELEASE ->
          throw BadInputException.of("jvm.noSuchRelease", Runtime.version().feature(), release);
      default -> throw new IOException("an unknown reply");
    }
  }

  private static CompileError error(Source source, int fileIndex, int offset, String text) {
    Message message =
        text.endsWith(Wire.TOO_LONG)
            ? Message.of("jvm.tooLarge", new Size(Wire.LONGEST))
            : Message.verbatim(text);
    if (fileIndex < 0 || offset < 0) {
      return CompileError.of(message);
    }
    Source.Part file = source.files().get(fileIndex);
    String before = file.text().substring(0, Math.min(offset, file.text().length()));
    int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
    return new CompileError(
        SourceLine.in(file, line), before.length() - before.lastIndexOf('\n'), message);
  }

  @Override
  public void close() {
    idle.forEach(GuestProcess::close);
  }
}
