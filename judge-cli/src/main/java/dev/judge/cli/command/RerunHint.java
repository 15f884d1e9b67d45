package dev.judge.cli.command;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Checksum;
import dev.judge.judging.Engine;
import dev.judge.model.Counterexample;
import dev.judge.problem.Problem;
import dev.judge.text.ShellWords;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Keeps a counterexample as a file, and words the command that runs a solution on it. */
final class RerunHint {
  private RerunHint() {}

  /**
   * Saves the input in the cache, with its answer beside it for {@code run} to compare with.
   * Nothing if that would not outlast this command.
   */
  private static Optional<Path> keep(Engine engine, Counterexample found) {
    Cache cache = engine.workspace().cache();
    byte[] input = found.test().input().head(Integer.MAX_VALUE);
    byte[] answer = found.test().answer().head(Integer.MAX_VALUE);
    if (!cache.persistent()) {
      return Optional.empty();
    }
    try {
      String name =
          "counterexample-"
              + Checksum.of(
                  new SequenceInputStream(
                      new ByteArrayInputStream(input), new ByteArrayInputStream(answer)));
      cache.file(name + ".ans", answer);
      return Optional.of(cache.file(name + ".in", input));
    } catch (IOException theInputIsOnScreenAnyway) {
      return Optional.empty();
    }
  }

  /** The options that were typed and that the other command has too. */
  static List<String> options(ParseResult typed, String other) {
    CommandSpec command = Commands.parser(other).getCommandSpec();
    List<String> options = new ArrayList<>();
    for (OptionSpec option : typed.matchedOptionsSet()) {
      String name = option.longestName();
      if (command.findOption(name) == null) {
        continue;
      }
      for (String value : option.originalStringValues()) {
        options.add(
            option.arity().max() == 0 && (value.isEmpty() || value.equals("true"))
                ? name
                : name + "=" + value);
      }
    }
    return options;
  }

  /** Nothing if the input cannot be kept. */
  static Optional<String> command(
      ParseResult typed, Engine engine, Problem problem, Counterexample found) {
    String origin = found.test().origin();
    String flagsOf = problem.hasSpecialFlags(origin) ? origin : null;
    return keep(engine, found).map(input -> command(typed, input, flagsOf));
  }

  /** Carries over every option that was typed and that {@code run} has too. */
  static String command(ParseResult typed, Path input, @Nullable String flagsOf) {
    List<String> options = options(typed, "run");
    if (flagsOf != null) {
      options.add("--flags-of=" + flagsOf);
    }
    List<String> files = new ArrayList<>();
    typed.matchedPositionalsSet().forEach(each -> files.addAll(each.originalStringValues()));
    files.add(input.toString());
    List<List<String>> parts =
        files.stream().anyMatch(file -> file.startsWith("-"))
            ? List.of(options, List.of("--"), files)
            : List.of(files, options);
    return "judge run " + ShellWords.join(parts.stream().flatMap(List::stream).toList());
  }
}
