package dev.judge.language.java;

import dev.judge.files.cache.Scratch;
import dev.judge.guest.Bundle;
import dev.judge.guest.FreshMain;
import dev.judge.language.Execution;
import dev.judge.language.Instruments;
import dev.judge.language.Invocation;
import dev.judge.language.Program;
import dev.judge.language.WarmRun;
import dev.judge.language.Workspace;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.language.java.bytecode.RestartBytecode;
import dev.judge.language.java.bytecode.WarmBytecode;
import dev.judge.model.JudgeException;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.sandbox.Cancellation;
import dev.judge.sandbox.ProcessLimits;
import dev.judge.sandbox.RunFacts;
import dev.judge.text.Message;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiled classes, run in fresh JVMs or, where that cannot change the result, in warm ones. */
final class JavaProgram implements Program {
  private final Workspace workspace;
  private final Jvm jvm;
  private final List<CompiledClass> classes;
  private final @Nullable Message portability;
  private final @Nullable WarmPool warm;
  private final boolean canCrashTheJvm;
  private final boolean seesIdentityHashes;
  private final Bundle bundle;
  private @Nullable Path bundleFile;

  JavaProgram(
      Workspace workspace,
      Jvm jvm,
      PrestartedJvms spares,
      Javac.Reply compiled,
      String mainClass,
      @Nullable Message portability) {
    this.workspace = workspace;
    this.jvm = jvm;
    this.portability = portability;
    classes = compiled.classes();
    Map<String, byte[]> bytecode = new LinkedHashMap<>();
    boolean unsafe = false;
    for (CompiledClass each : classes) {
      byte[] bytes = each.bytes();
      bytecode.put(each.name(), bytes);
      String constants = new String(bytes, StandardCharsets.ISO_8859_1);
      unsafe |= constants.contains("Unsafe") || constants.contains("java/lang/foreign/");
    }
    canCrashTheJvm = unsafe;
    seesIdentityHashes = compiled.seesIdentityHashes();
    bundle = new Bundle(mainClass, bytecode);
    Bundle warmed = seesIdentityHashes ? null : WarmBytecode.prepare(bundle).orElse(null);
    warm = warmed == null ? null : new WarmPool(spares, RestartBytecode.addTo(warmed));
  }

  /** Written when it is first needed, and again if someone has cleared the temporary folder. */
  private synchronized Path bundleFile() {
    if (bundleFile == null || !Files.exists(bundleFile)) {
      bundleFile = store(bundle);
    }
    return bundleFile;
  }

  private Path store(Bundle contents) {
    try {
      Path file = workspace.scratch().newPath("classes");
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
        contents.write(out);
      }
      return file;
    } catch (IOException e) {
      throw JudgeException.io(e, "compile.storeProgram");
    }
  }

  @Override
  public Instruments instruments() {
    return new JavaInstruments(
        classes,
        (bytecode, launch, invocation, cancellation) -> {
          Path file = store(new Bundle(bundle.mainClass(), bytecode));
          try {
            return run(launch, file, invocation, cancellation);
          } finally {
            Scratch.delete(file);
          }
        });
  }

  @Override
  public Execution run(Invocation invocation, Cancellation cancellation) {
    return run(Jvm.PLAIN_LAUNCH, bundleFile(), invocation, cancellation);
  }

  private Execution run(
      List<String> launch, Path file, Invocation invocation, Cancellation cancellation) {
    Limits limits = invocation.limits();
    OutputLimit output = limits.output();
    ProcessLimits bounds =
        new ProcessLimits(
            limits.time(),
            limits.wall(),
            Jvm.residentCap(limits.memory()),
            Size.ofMegabytes(8),
            output.size().plus(new Size(output.countsStderr() ? FreshMain.STARTED.length() : 0)),
            output.countsStderr(),
            THREAD_LIMIT,
            false);
    RunFacts facts =
        invocation.run(
            workspace.sandbox(),
            jvm.fresh(launch, file, invocation, seesIdentityHashes),
            bounds,
            cancellation);
    return JvmExit.of(facts, classes, canCrashTheJvm);
  }

  @Override
  public Optional<WarmRun> runWarm(Invocation invocation, Cancellation cancellation) {
    return warm == null ? Optional.empty() : warm.run(invocation, cancellation);
  }

  @Override
  public Optional<Message> portability() {
    return Optional.ofNullable(portability);
  }

  @Override
  public synchronized void close() {
    if (warm != null) {
      warm.close();
    }
    if (bundleFile != null) {
      Scratch.delete(bundleFile);
    }
  }
}
