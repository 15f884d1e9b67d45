package dev.judge.judging.jury;

import dev.judge.input.IllegalInputException;
import dev.judge.input.InputFormat;
import dev.judge.input.shape.Shape;
import dev.judge.kit.Scale;
import dev.judge.model.Content;
import dev.judge.model.Legality;
import dev.judge.problem.JuryParts;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the structure of a problem's inputs.
 *
 * @param seen generates inside what was stated or seen
 * @param wide reads and shrinks; it is wider than {@code seen} only if validators have the last
 *     word
 * @param legality of an input that fits it and that the validators, if there are any, accept
 */
public record InputStructure(InputFormat seen, InputFormat wide, Legality legality) {
  static InputStructure of(JuryParts parts, BooleanSupplier canValidate, Supplier<Shape> inferred) {
    if (parts.shape() == null && parts.kit() != null) {
      return new InputStructure(parts.kit(), parts.kit(), Legality.VALIDATED);
    }
    Legality legality = legality(parts, canValidate);
    Shape shape = parts.shape() != null ? parts.shape() : inferred.get();
    boolean widens = parts.shape() == null && legality == Legality.VALIDATED;
    return new InputStructure(shape, widens ? shape.widened() : shape, legality);
  }

  /** Known before any shape is inferred. */
  static Legality legality(JuryParts parts, BooleanSupplier canValidate) {
    if (canValidate.getAsBoolean()) {
      return Legality.VALIDATED;
    }
    return parts.shape() != null ? Legality.DECLARED : Legality.ASSUMED;
  }

  /** The two take turns, since a validator may refuse most of what the wider one makes. */
  String input(long seed, long index, @Nullable Scale scale) {
    return (index % 2 == 0 ? wide : seen).input(seed, index, scale);
  }

  /** The canonical text, if the input fits. */
  public Optional<String> read(Content input) {
    try {
      return Optional.of(wide.normalise(input.text()));
    } catch (IllegalInputException e) {
      return Optional.empty();
    }
  }
}
