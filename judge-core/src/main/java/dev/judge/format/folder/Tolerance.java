package dev.judge.format.folder;

import dev.judge.model.BadInputException;
import dev.judge.model.CheckRule;
import dev.judge.model.TestFlags;
import dev.judge.model.TokenRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How far a printed number may be from that of the answer, absolutely or relatively. */
public record Tolerance(double value) {
  /** Nothing unless the text is a decimal number, 0 or more. */
  public static Optional<Tolerance> parse(String text) {
    double value = TokenRules.number(text.strip()).orElse(-1);
    return value >= 0 && Double.isFinite(value)
        ? Optional.of(new Tolerance(value))
        : Optional.empty();
  }

  /**
   * Comparing lines becomes comparing words in their letter case. A problem that has its own rule
   * for numbers is refused.
   */
  public CheckRule applyTo(CheckRule rule, String problem) {
    if (rule instanceof CheckRule.ByValidators || rule instanceof CheckRule.ByDialogue) {
      throw BadInputException.of("folder.toleranceBesideChecker", problem);
    }
    TestFlags own =
        rule instanceof CheckRule.ByTokens tokens
            ? tokens.flags()
            : new TestFlags(List.of("case_sensitive"), Map.of());
    Map<String, List<String>> byTest = new TreeMap<>();
    own.byTest().forEach((test, flags) -> byTest.put(test, addTo(flags, problem)));
    return new CheckRule.ByTokens(
        new TestFlags(addTo(own.otherwise(), problem), byTest, addTo(own.stated(), problem)));
  }

  private List<String> addTo(List<String> flags, String problem) {
    if (TokenRules.parse(flags, true).hasTolerance()) {
      throw BadInputException.of("folder.toleranceTwice", problem);
    }
    return Stream.concat(flags.stream(), Stream.of("float_tolerance", Double.toString(value)))
        .toList();
  }
}
