package dev.judge.problem;

import dev.judge.model.Content;
import dev.judge.model.TestCase;
import dev.judge.text.UiLanguage;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a solver reads of a problem. */
public interface ProblemText {
  ProblemText NONE = new ProblemText() {};

  /**
   * A statement in one language.
   *
   * @param type {@code md}, {@code tex}, {@code txt}, {@code html} or {@code pdf}
   * @param text null for a PDF
   */
  record Statement(Path file, String type, @Nullable String text) {
    /** How the names of its pictures end. SVG is left out because it can hold scripts. */
    public static final String PICTURE_EXTENSION = "\\.(?i:png|jpe?g|gif|webp)";

    /** Any other text comes as a block of code. */
    public Optional<String> markdown() {
      return Optional.ofNullable(text)
          .map(found -> type.equals("md") ? found : "~~~~~~\n" + found + "\n~~~~~~\n");
    }
  }

  /** In another language if the problem lacks this one. */
  default Optional<Statement> statement(UiLanguage language) {
    return Optional.empty();
  }

  /** Sample dialogues in their order, by names such as {@code sample/1}. */
  default Map<String, Content> interactions() {
    return Map.of();
  }

  /** A sample as the statement shows it, which may differ from how it is judged. */
  default TestCase shown(TestCase sample) {
    return sample;
  }
}
