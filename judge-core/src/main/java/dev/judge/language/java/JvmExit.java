package dev.judge.language.java;

import dev.judge.guest.FreshMain;
import dev.judge.language.Crash;
import dev.judge.language.Execution;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.model.Excerpt;
import dev.judge.model.JudgeException;
import dev.judge.model.SourceLine;
import dev.judge.sandbox.RunFacts;
import dev.judge.text.Message;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Reads how a JVM ended. */
final class JvmExit {
  private static final int SIGABRT = 6;
  private static final String ABORTING = "Aborting due to java.lang.OutOfMemoryError";

  /** In a trace that a solution printed itself, the frames by which the judge called its main. */
  private static final String OUR_FRAMES =
      "(?m)^\\tat (java\\.base/(jdk\\.internal|java\\.lang)\\.reflect|dev\\.judge\\.guest)\\..*\\n";

  private JvmExit() {}

  /** For a JVM that ran only code that cannot crash it, an abort means nothing else. */
  static boolean aborted(RunFacts facts) {
    return facts.signal() == SIGABRT;
  }

  /**
   * For a JVM that might have crashed, and for Windows, where an abort is only an exit status: the
   * abort together with the JVM's own last line.
   */
  static boolean ranOutOfHeap(RunFacts facts) {
    boolean maybeAborted = facts.signal() == SIGABRT || File.separatorChar == '\\';
    return !facts.exitedNormally() && maybeAborted && facts.stderr().text().contains(ABORTING);
  }

  /** Why a JVM of the judge's own went away. */
  static Message lastWords(RunFacts facts) {
    String said =
        (facts.stderr().text() + "\n" + Excerpt.of(facts.stdout().content()).text())
            .lines()
            .filter(line -> !line.isBlank() && !line.contains("warning:"))
            .limit(3)
            .collect(Collectors.joining("; "));
    return said.isEmpty() ? Crash.of(facts).message() : Message.verbatim(said);
  }

  /** Understands a fresh run of a solution that consists of these classes. */
  static Execution of(RunFacts facts, List<CompiledClass> classes, boolean canCrashTheJvm) {
    String stderr = facts.stderrText();
    boolean outOfMemory = (aborted(facts) && !canCrashTheJvm) || ranOutOfHeap(facts);
    boolean stopped = facts.stop() != RunFacts.Stop.NONE;
    int started = stderr.indexOf(FreshMain.STARTED);
    if (started < 0 && !stopped && !ranOutOfHeap(facts)) {
      try (facts) {
        throw JudgeException.of("jvm.couldNotStart", lastWords(facts));
      }
    }
    stderr = started < 0 ? "" : stderr.substring(started + FreshMain.STARTED.length());
    if (stderr.contains("\tat dev.judge.guest.")) {
      stderr = stderr.replaceAll(OUR_FRAMES, "");
    }
    if (stopped || outOfMemory || facts.exitedNormally()) {
      return new Execution(facts, outOfMemory, null, stderr, ExceptionHints.onCaught(stderr));
    }
    int crashed = stderr.lastIndexOf(FreshMain.CRASHED);
    String[] fields =
        crashed < 0
            ? new String[0]
            : stderr.substring(crashed + FreshMain.CRASHED.length()).split("\0", -1);
    if (fields.length != 4 || !fields[3].matches("-?\\d{1,9}")) {
      return new Execution(facts, false, Crash.of(facts), stderr);
    }
    SourceLine place =
        classes.stream()
            .filter(compiled -> compiled.name().equals(fields[2]))
            .findFirst()
            .map(compiled -> SourceLine.in(compiled.file(), Integer.parseInt(fields[3])))
            .orElse(null);
    String trace = stderr.substring(0, crashed);
    Crash crash = new Crash(fields[0], ExceptionHints.explain(fields[0], fields[1], trace), place);
    return new Execution(facts, false, crash, trace);
  }
}
