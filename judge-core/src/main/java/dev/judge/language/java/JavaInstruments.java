package dev.judge.language.java;

import dev.judge.guest.Overflows;
import dev.judge.guest.SampledMain;
import dev.judge.language.Execution;
import dev.judge.language.Instruments;
import dev.judge.language.Invocation;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.language.java.bytecode.OverflowBytecode;
import dev.judge.model.Diagnosis;
import dev.judge.model.Source;
import dev.judge.model.SourceLine;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a Java program's overflows by rewriting its bytecode, and its slow lines by sampling. */
record JavaInstruments(List<CompiledClass> classes, Starter starter) implements Instruments {
  private static final Pattern OVERFLOW =
      Pattern.compile(
          Overflows.REPORT + "(\\d{1,5})\0(int|long)\0([-+* \\d]{1,50})\0(-?\\d{1,19})\n");
  private static final Pattern SAMPLE =
      Pattern.compile(SampledMain.SAMPLE + "([^\0]+)\0(\\d{1,9})\0(true|false)\0(true|false)\n");

  /** Without these a counted loop cannot be looked at, and the line after it gets the blame. */
  private static final List<String> SAMPLED =
      List.of(
          "-XX:+UseCountedLoopSafepoints",
          "-XX:LoopStripMiningIter=1000",
          SampledMain.class.getName());

  /** Runs these classes in place of the program's own. */
  interface Starter {
    /** {@code launch} holds options for the JVM, and then the guest's main class. */
    Execution run(
        Map<String, byte[]> bytecode,
        List<String> launch,
        Invocation invocation,
        Cancellation cancellation);
  }

  @Override
  public Optional<CheckedRun> check(Invocation invocation, Cancellation cancellation) {
    OverflowBytecode bytecode = new OverflowBytecode(classes, null);
    Execution run = starter.run(bytecode.classes(), Jvm.PLAIN_LAUNCH, invocation, cancellation);
    List<Diagnosis> faults = new ArrayList<>();
    for (Matcher report = OVERFLOW.matcher(run.facts().stderrText()); report.find(); ) {
      Message message =
          Message.of(
              report.group(2).equals("long")
                  ? "diagnosis.longWraps"
                  : report.group(3).contains(" ") ? "diagnosis.intWraps" : "diagnosis.narrowed",
              report.group(3),
              report.group(4));
      bytecode
          .place(Integer.parseInt(report.group(1)))
          .ifPresent(place -> faults.add(new Diagnosis(Diagnosis.Kind.OVERFLOW, message, place)));
    }
    return Optional.of(new CheckedRun(run, faults));
  }

  @Override
  public Optional<Execution> saturate(
      SourceLine line, Invocation invocation, Cancellation cancellation) {
    return Optional.of(
        starter.run(
            new OverflowBytecode(classes, line).classes(),
            Jvm.PLAIN_LAUNCH,
            invocation,
            cancellation));
  }

  @Override
  public List<Sample> profile(Invocation invocation, Cancellation cancellation) {
    Map<String, byte[]> bytecode = new HashMap<>();
    Map<String, Source.Part> files = new HashMap<>();
    for (CompiledClass each : classes) {
      bytecode.put(each.name(), each.bytes());
      files.put(each.name(), each.file());
    }
    List<Sample> samples = new ArrayList<>();
    try (Execution run = starter.run(bytecode, SAMPLED, invocation, cancellation)) {
      for (Matcher report = SAMPLE.matcher(run.facts().stderrText()); report.find(); ) {
        Source.Part file = files.get(report.group(1));
        if (file != null) {
          samples.add(
              new Sample(
                  SourceLine.in(file, Integer.parseInt(report.group(2))),
                  Boolean.parseBoolean(report.group(3)),
                  Boolean.parseBoolean(report.group(4))));
        }
      }
    }
    return samples;
  }
}
