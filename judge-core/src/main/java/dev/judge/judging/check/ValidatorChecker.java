package dev.judge.judging.check;

import dev.judge.files.FileTree;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.language.Execution;
import dev.judge.model.CheckerScore;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Score;
import dev.judge.model.TestCase;
import dev.judge.model.TokenRules;
import dev.judge.model.Validator;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Access;
import dev.judge.text.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks a problem's checkers. One that neither accepts nor rejects is a judge error. */
public final class ValidatorChecker implements Checker {
  private final Scratch scratch;
  private final List<CompiledValidator> validators;

  /**
   * A fork server may reach only the folders that it started with, so they are emptied and used
   * again.
   */
  private final Deque<Path> folders = new ConcurrentLinkedDeque<>();

  public ValidatorChecker(List<Validator> validators, Engine engine) {
    scratch = engine.workspace().scratch();
    this.validators = CompiledValidator.all(validators, engine);
  }

  /** An acceptance also carries the validator's message, if it left one. */
  @Override
  public Comparison check(TestCase test, Content output) {
    try {
      Path folder = takeFolder();
      try {
        List<Path> files =
            List.of(
                store(test.input(), folder.resolve("test.in")),
                store(test.answer(), folder.resolve("test.ans")));
        Comparison found = Comparison.SAME;
        for (int i = 0; i < validators.size() && found.verdict() == Verdict.AC; i++) {
          Path feedback = folder.resolve("feedback-" + i);
          if (!Files.isDirectory(feedback)) {
            Files.createDirectory(feedback);
          }
          CheckerScore earlier = found.score();
          CompiledValidator validator = validators.get(i);
          found =
              validator.testlibChecker()
                  ? askTestlib(
                      validator,
                      test.origin(),
                      List.of(
                          files.get(0), store(output, folder.resolve("output-" + i)), files.get(1)),
                      folder)
                  : askForkedFirst(validator, test.origin(), output, files, folder, feedback);
          CheckerScore score = ScoreFiles.read(feedback);
          if (!score.equals(CheckerScore.NONE)) {
            found = found.withScore(score);
          } else if (found.verdict() == Verdict.AC) {
            found = found.withScore(earlier);
          }
        }
        return found;
      } finally {
        giveBack(folder);
      }
    } catch (IOException e) {
      throw JudgeException.io(e, "check.cannotHandOver", test.name());
    }
  }

  private Path takeFolder() throws IOException {
    Path kept = folders.poll();
    return kept != null && Files.isDirectory(kept)
        ? kept
        : scratch.newFolder("check").toAbsolutePath();
  }

  /** The feedback folders stay, empty. */
  private void giveBack(Path folder) {
    if (!Files.isDirectory(folder)) {
      return;
    }
    boolean clean = true;
    for (Path child : FileTree.allChildren(folder)) {
      for (Path left : Files.isDirectory(child) ? FileTree.allChildren(child) : List.of(child)) {
        Scratch.delete(left);
        clean &= !left.toFile().exists();
      }
    }
    if (clean) {
      folders.push(folder);
    }
  }

  /** Its message is for the judges, since it often names the right answer. */
  private static Comparison askTestlib(
      CompiledValidator checker, String test, List<Path> files, Path folder) {
    List<String> arguments = files.stream().map(Path::toString).toList();
    try (Execution run =
        checker.runForkedFirst(test, Content.of(""), arguments, Access.reading(List.of(folder)))) {
      return testlibFinding(checker, test, run);
    }
  }

  static Comparison testlibFinding(CompiledValidator checker, String test, Execution run) {
    String said = CompiledValidator.oneLine(run.stderr());
    TestlibExit exit =
        run.facts().signal() == 0
            ? TestlibExit.of(run.facts().exitCode(), run.stderr())
            : TestlibExit.FAILED;
    return switch (exit) {
      case RIGHT -> new Comparison(Verdict.AC, Message.NONE, 0, said);
      case WRONG -> new Comparison(Verdict.WA, Message.of("check.checkerRejects"), 0, said);
      case BADLY_FORMED -> new Comparison(Verdict.WA, Message.of("check.badlyFormed"), 0, said);
      case PARTLY_RIGHT -> new Comparison(Verdict.WA, Message.of("check.partlyRight"), 0, said);
      case POINTS -> points(checker, test, said);
      case FAILED ->
          throw JudgeException.of(
              "check.checkerFailed", checker.name(), test, CompiledValidator.ending(run));
    };
  }

  /** Only full points accept a test. On a test that is worth none, any above zero do. */
  private static Comparison points(CompiledValidator checker, String test, String said) {
    Double full = checker.validator().fullPoints().get(test);
    Matcher stated = Pattern.compile("(?:^|; )points ([^\\s;]+)").matcher(said);
    if (full == null || !stated.find()) {
      throw JudgeException.of("check.givesPoints", checker.name(), test, said);
    }
    double points = TokenRules.number(stated.group(1)).orElse(Double.NaN);
    if (!Double.isFinite(points)) {
      throw JudgeException.of("scoring.notANumber", test, stated.group(1));
    }
    if (points < 0) {
      throw JudgeException.of("scoring.negative", test, stated.group(1));
    }
    int order = Score.round(points).compareTo(Score.round(full));
    if (order > 0 && full > 0) {
      throw JudgeException.of("scoring.tooHigh", test, stated.group(1), Score.round(full));
    }
    return order >= 0 && points > 0
        ? new Comparison(Verdict.AC, Message.NONE, 0, said)
        : new Comparison(
                Verdict.WA,
                Message.of("scoring.somePoints", Score.round(points), Score.round(full)),
                0,
                said)
            .withScore(new CheckerScore(null, Double.toString(full == 0 ? 0 : points / full)));
  }

  private static Comparison askForkedFirst(
      CompiledValidator validator,
      String test,
      Content output,
      List<Path> files,
      Path folder,
      Path feedback) {
    Access access = new Access(List.of(folder), List.of(feedback), false);
    try (Execution run =
        validator.runForkedFirst(test, output, arguments(files, feedback), access)) {
      return finding(validator, test, run, feedback);
    }
  }

  /** With a feedback folder that holds what earlier passes left, and so in a fresh process. */
  static Comparison ask(
      CompiledValidator validator, String test, Content output, List<Path> files, Path feedback) {
    Access access = new Access(files, List.of(feedback), false);
    try (Execution run = validator.run(test, output, arguments(files, feedback), access)) {
      return finding(validator, test, run, feedback);
    }
  }

  private static List<String> arguments(List<Path> files, Path feedback) {
    return List.of(files.get(0).toString(), files.get(1).toString(), feedback + File.separator);
  }

  static Comparison finding(
      CompiledValidator validator, String test, Execution run, Path feedback) {
    String message = message(feedback.resolve("judgemessage.txt"));
    if (CompiledValidator.exitedWith(run, Validator.ACCEPTS)) {
      return new Comparison(Verdict.AC, Message.NONE, 0, message);
    }
    if (CompiledValidator.exitedWith(run, Validator.REJECTS)) {
      String forSolver = message(feedback.resolve("teammessage.txt"));
      return new Comparison(
          Verdict.WA,
          forSolver.isEmpty() ? Message.of("check.outputRejected") : Message.verbatim(forSolver),
          0,
          message.isEmpty() ? CompiledValidator.oneLine(run.stderr()) : message);
    }
    String said = (message + " " + message(feedback.resolve("judgeerror.txt"))).strip();
    throw JudgeException.of(
        "check.badExit",
        validator.name(),
        test,
        CompiledValidator.ending(run),
        said.isEmpty() ? "" : " (" + said + ")");
  }

  /** A link is not followed: the judge may read more than the validator that made it. */
  private static String message(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        ? CompiledValidator.oneLine(Content.of(file))
        : "";
  }

  static Path store(Content content, Path file) throws IOException {
    try (InputStream in = content.open()) {
      Files.copy(in, file);
    }
    return file;
  }

  @Override
  public void close() {
    validators.forEach(CompiledValidator::close);
    folders.forEach(Scratch::delete);
  }
}
