package dev.judge.server.statement;

import dev.judge.problem.ProblemText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which pictures of a problem are served. */
public final class Figures {
  private static final Pattern NAME =
      Pattern.compile("[^\\\\:?#%\\p{Cntrl}]{1,255}" + ProblemText.Statement.PICTURE_EXTENSION);

  /** A part of a path that is empty, hidden, or leads upwards. */
  private static final Pattern ODD_PART = Pattern.compile("(^|/)[./]");

  private Figures() {}

  /** Whether it is the path of a picture in or below the statement's folder. */
  static boolean isName(String path) {
    return NAME.matcher(path).matches() && !ODD_PART.matcher(path).find();
  }

  /**
   * One beside the statement, or one further down that it shows; others there may depict secret
   * tests.
   */
  public static Optional<Path> find(ProblemText.Statement statement, String name) {
    return name.contains("/") && !StatementHtml.figures(statement).contains(name)
        ? Optional.empty()
        : file(statement, name);
  }

  /** The name of the picture that LaTeX means, which lets one leave the extension out. */
  static Optional<String> completed(ProblemText.Statement statement, String name) {
    return Stream.of("", ".png", ".jpg", ".jpeg")
        .map(extension -> name.replaceFirst("^\\./", "") + extension)
        .filter(candidate -> file(statement, candidate).isPresent())
        .findFirst();
  }

  private static Optional<Path> file(ProblemText.Statement statement, String name) {
    if (!isName(name)) {
      return Optional.empty();
    }
    // A Mac saves Korean file names decomposed, whatever the statement says.
    for (String spelling :
        List.of(
            name,
            Normalizer.normalize(name, Normalizer.Form.NFC),
            Normalizer.normalize(name, Normalizer.Form.NFD))) {
      try {
        Path file = statement.file().resolveSibling(".").toRealPath().resolve(spelling);
        if (Files.isRegularFile(file)
            && file.toRealPath().equals(file.toRealPath(LinkOption.NOFOLLOW_LINKS))) {
          return Optional.of(file);
        }
      } catch (IOException | InvalidPathException e) {
        // No such picture.
      }
    }
    return Optional.empty();
  }

  public static String mediaType(String name) {
    return "image/"
        + name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT).replace("jpg", "jpeg");
  }
}
