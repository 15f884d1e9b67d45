package dev.judge.cli.classwork;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.judge.cli.screen.ResultScreen;
import dev.judge.cli.terminal.Style;
import dev.judge.files.PendingFile;
import dev.judge.model.BadInputException;
import dev.judge.model.SubmissionResult;
import dev.judge.problem.Problem;
import dev.judge.text.Printable;
import dev.judge.text.UiLanguage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A text file for each student, with a name and an encoding that suit Windows too. */
public final class FeedbackFolder {
  /** Marks a folder of feedback that lies among the students' files. */
  private static final String MARK = ".judge-reports";

  private static final int LONGEST_NAME = 60;
  private static final Pattern UNSAFE = Pattern.compile("[<>:\"/\\\\|?*\\p{C}]|^[. ]");
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");

  private final Path folder;
  private final List<Problem> problems;
  private final Style style;
  private final Set<String> taken = new HashSet<>();
  private @Nullable String student;
  private final StringWriter text = new StringWriter();

  /** Makes the folder at once, so that trouble shows before any judging. */
  public FeedbackFolder(Path folder, Path graded, List<Problem> problems, UiLanguage lang) {
    this.folder = folder;
    this.problems = problems;
    style = new Style(lang, false, true);

    try {
      if (Files.exists(folder) && !Files.isDirectory(folder)) {
        throw BadInputException.of("screen.reportsIsFile", folder);
      }
      Files.createDirectories(folder);
      Files.delete(Files.createTempFile(folder, ".judge", null));
      if (real(folder).startsWith(real(graded)) && !isOne(folder)) {
        if (!names(folder).isEmpty()) {
          throw BadInputException.of("screen.reportsAmongFiles", folder);
        }
        Files.createFile(folder.resolve(MARK));
      }
    } catch (IOException e) {
      throw BadInputException.io(e, "screen.cannotWriteTo", folder);
    }
  }

  /** Whether an earlier run left its feedback here, and nothing else. */
  public static boolean isOne(Path folder) {
    try {
      return Files.exists(folder.resolve(MARK))
          && names(folder).stream().allMatch(name -> name.startsWith(".") || name.endsWith(".txt"));
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** The path without links, as far as it exists. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException missing) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.map(child -> child.getFileName().toString()).toList();
    }
  }

  /** The results of one student must come one after another. */
  public void add(String owner, SubmissionResult result) {
    if (!owner.equals(student)) {
      finish();
      student = owner;
      text.write("\uFEFF" + Printable.line(owner) + "\n");
    }
    text.write("\n");
    Problem problem =
        problems.stream()
            .filter(each -> each.id().equals(result.setting().problem()))
            .findFirst()
            .orElseThrow();
    new ResultScreen(new PrintWriter(text), style, problem).forSolver().submission(result, null);
  }

  /** Writes the page of the last student. */
  public void finish() {
    if (student == null) {
      return;
    }
    Path page = folder.resolve(unusedName(student));
    if (Files.isSymbolicLink(page)) {
      throw BadInputException.of("screen.pageIsLink", page);
    }
    try (PendingFile file = PendingFile.open(page)) {
      file.stream().write(text.toString().replaceAll("\r?\n", "\r\n").getBytes(UTF_8));
      PendingFile.commit(file);
    } catch (IOException e) {
      throw BadInputException.io(e, "io.write", page);
    }
    student = null;
    text.getBuffer().setLength(0);
  }

  private String unusedName(String owner) {
    int length = Math.min(LONGEST_NAME, owner.codePointCount(0, owner.length()));
    String safe =
        UNSAFE.matcher(owner.substring(0, owner.offsetByCodePoints(0, length))).replaceAll("_");
    String stem = DEVICE.matcher(safe).matches() ? "_" + safe : safe;
    String name = stem;
    for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = stem + "-" + copy;
    }
    return name + ".txt";
  }
}
