package dev.judge.judging.made;

import dev.judge.files.cache.Cache;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.model.JudgeException;
import dev.judge.model.TestCase;
import dev.judge.problem.Problem;
import dev.judge.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The tests that a problem's plan has yielded. They are made once, and kept in the cache under the
 * digest of all that they depend on.
 *
 * @param leftOut how many could not be made
 * @param firstFault why the first of those could not
 */
public record MadeTests(List<TestCase> tests, int leftOut, Message firstFault) {
  public static final MadeTests NONE = new MadeTests(List.of(), 0, Message.NONE);

  /** The key of the note that says what a verdict on stand-ins rests on. */
  public static final String BASIS = "made.basis";

  /**
   * A fault may have been the machine's, such as a lack of time, so it is tried again after this.
   */
  private static final Duration KEEP_WITH_FAULTS = Duration.ofHours(1);

  /** Runs no program, and asks for no referee, if they are in the cache. */
  public static MadeTests of(
      Engine engine, Problem problem, JudgeOptions options, Supplier<Referee> referee) {
    Cache cache = engine.workspace().cache();
    String name = Dependencies.digest(problem, options).name("tests");
    try {
      Optional<Path> kept = cache.find(name);
      Optional<MadeTests> found = kept.flatMap(TestFolder::read);
      if (found.isPresent() && (found.get().leftOut == 0 || isRecent(kept.orElseThrow()))) {
        return found.get();
      }
      if (kept.isPresent()) {
        cache.discard(name);
      }
      Path folder =
          cache.entry(
              name,
              target -> {
                try (Referee own = referee.get();
                    Generators generators = new Generators(engine, options)) {
                  new Making(
                          problem, own, generators, new TestFolder(Files.createDirectory(target)))
                      .run(options.jobs());
                }
              });
      return TestFolder.read(folder).orElseThrow(() -> new IOException(folder.toString()));
    } catch (IOException e) {
      throw JudgeException.io(e, "io.write", cache.folder());
    }
  }

  private static boolean isRecent(Path folder) {
    return System.currentTimeMillis() - folder.toFile().lastModified()
        < KEEP_WITH_FAULTS.toMillis();
  }

  /** What must be said beside any verdict on the problem. */
  public List<Message> notes(Problem problem) {
    List<Message> notes = new ArrayList<>();
    if (problem.jury().plan().standIns()) {
      List<TestCase> others =
          Stream.concat(problem.tests().stream(), tests.stream())
              .filter(test -> !test.isSample())
              .toList();
      int samples = problem.tests().size() + tests.size() - others.size();
      notes.add(
          others.isEmpty()
              ? Message.of("made.samplesOnly", samples)
              : Message.of(BASIS, samples, others.size()));
      if (others.stream().anyMatch(test -> test.input().size() > 0)
          && problem.jury().validators().get().runnable().isEmpty()) {
        notes.add(Message.of("made.notValidated"));
      }
    }
    if (leftOut > 0) {
      notes.add(Message.of("made.leftOut", leftOut, firstFault));
    }
    return notes;
  }
}
