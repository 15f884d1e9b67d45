package dev.judge.judging.jury;

import dev.judge.input.IllegalInputException;
import dev.judge.input.shape.Shape;
import dev.judge.judging.Engine;
import dev.judge.judging.JudgeOptions;
import dev.judge.kit.Scale;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Lazy;
import dev.judge.model.Legality;
import dev.judge.model.Size;
import dev.judge.model.TestCase;
import dev.judge.problem.JuryParts;
import dev.judge.sandbox.Cancellation;
import dev.judge.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes tests that no file holds, and guards the rule that nobody is blamed on an illegal input. An
 * input from a shape is only a draft, and is dropped if a validator or a right solution objects. A
 * kit's or a generator's input is meant to be legal, so there an objection is an error, unless the
 * generator came with a library.
 */
public final class TestMaker implements AutoCloseable {
  /** Drafts that may be dropped in a row before the shape counts as useless. */
  public static final int MOST_DROPPED = 200;

  private static final int GENERATED_EXAMPLES = 20;

  private volatile Message lastObjection = Message.NONE;
  private final Jury jury;
  private final JuryParts parts;
  private final SeededGenerators generators;
  private final Lazy<Optional<Shape>> inferred;
  private final Lazy<InputStructure> structure;

  TestMaker(Supplier<Engine> engine, Jury jury, JudgeOptions options) {
    this.jury = jury;
    parts = jury.problem().jury();
    generators = new SeededGenerators(engine, parts, options);
    inferred = new Lazy<>(() -> infer(List.of(), ShapeInference.QUICK));
    structure =
        new Lazy<>(
            () -> InputStructure.of(parts, jury::canValidate, () -> required(inferred.get())));
  }

  /** Bad input if the problem states none and none can be inferred. */
  public InputStructure structure() {
    return structure.get();
  }

  /** A structure that reads this legal input too, if one can be inferred. */
  public InputStructure structureFor(Content input) {
    if (parts.format().isPresent()
        || input.size() > ShapeInference.QUICK.bytes()
        || (inferred.get().isPresent() && structure().read(input).isPresent())) {
      return structure();
    }
    return InputStructure.of(
        parts,
        jury::canValidate,
        () -> required(infer(List.of(input), ShapeInference.QUICK).or(inferred)));
  }

  /** The declared shape, or else the one that all stored tests have. */
  public Shape shape() {
    return parts.shape() != null
        ? parts.shape()
        : required(infer(List.of(), ShapeInference.THOROUGH));
  }

  private Shape required(Optional<Shape> shape) {
    return shape.orElseThrow(() -> BadInputException.of("jury.noShape", jury.problem().id()));
  }

  /** From the stored tests, and from some outputs of the generator if there is one. */
  private Optional<Shape> infer(List<Content> required, Size budget) {
    List<Content> inputs = new ArrayList<>(jury.tests().stream().map(TestCase::input).toList());
    try {
      for (int i = 0; generators.exist() && i < GENERATED_EXAMPLES; i++) {
        inputs.add(Content.of(input(0, i, null, new Cancellation())));
      }
    } catch (BadInputException | NoAnswerException e) {
      // A generator that fails on these seeds still leaves the tests to learn from.
    }
    return ShapeInference.of(inputs, required, budget);
  }

  /** Whether generated inputs are meant to be legal. */
  public boolean trustsGenerator() {
    return generators.exist() || (parts.shape() == null && parts.kit() != null);
  }

  /** Of a generated input, as it came. */
  public Legality legality() {
    if (!generators.exist()) {
      return structure().legality();
    }
    return jury.canValidate() ? Legality.VALIDATED : Legality.DECLARED;
  }

  private String input(long seed, long index, @Nullable Scale scale, Cancellation cancellation) {
    return generators.exist()
        ? generators.input(seed, index, cancellation)
        : structure().input(seed, index, scale);
  }

  /**
   * The {@code index}th (from 0) input of a seed, named like {@code random/7}, with a quick answer.
   */
  public Optional<TestCase> draft(
      long seed,
      long index,
      @Nullable Scale scale,
      boolean validateFirst,
      Cancellation cancellation) {
    String name = TestCase.RANDOM + (index + 1);
    try {
      Content input = Content.of(input(seed, index, scale, cancellation));
      if (!trustsGenerator() && validateFirst) {
        requireLegal(name, input);
      }
      Optional<TestCase> quick = draft(name, input, cancellation);
      boolean patient = trustsGenerator() || scale == Scale.LARGE;
      return quick.isPresent() || !patient
          ? quick
          : Optional.of(
              new TestCase(name, input, jury.reference().answer(name, input, cancellation)));
    } catch (IllegalInputException e) {
      return dropped(JudgeException.of("jury.madeIllegal", e.message()));
    } catch (NoAnswerException e) {
      return dropped(e);
    }
  }

  /** Any input with a quick answer; nothing if the reference fails on it. */
  public Optional<TestCase> draft(String name, Content input, Cancellation cancellation) {
    try {
      return Optional.of(
          new TestCase(name, input, jury.reference().quickAnswer(name, input, cancellation)));
    } catch (NoAnswerException | IllegalInputException e) {
      return Optional.empty();
    }
  }

  /** Whether the validators and a second right solution back a draft. */
  public boolean isBacked(TestCase draft, Cancellation cancellation) {
    try {
      requireBacking(draft, cancellation);
      return true;
    } catch (NoAnswerException e) {
      return false;
    }
  }

  private void requireLegal(String test, Content input) {
    jury.objection(test, input)
        .ifPresent(
            why -> {
              throw new NoAnswerException(Message.of("jury.madeIllegal", why));
            });
  }

  private void requireBacking(TestCase test, Cancellation cancellation) {
    requireLegal(test.origin(), test.input());
    Reference reference = jury.reference();
    try {
      reference.requireBacking(test, cancellation);
      // Right solutions often part ways on an illegal input, so they stand in for a validator.
      if (!generators.exist()
          && InputStructure.legality(parts, jury::canValidate) == Legality.ASSUMED) {
        reference.requireUnanimity(test, cancellation);
      }
    } catch (JudgeException checkerGaveUp) {
      throw new NoAnswerException(checkerGaveUp.message());
    }
  }

  /** A draft with an answer that may be held against a solution; nothing if it must be dropped. */
  public Optional<TestCase> confirmed(TestCase draft, Cancellation cancellation) {
    try {
      TestCase test =
          new TestCase(
              draft.name(),
              draft.input(),
              jury.reference().answer(draft.name(), draft.input(), cancellation),
              draft.origin());
      requireBacking(test, cancellation);
      return Optional.of(test);
    } catch (NoAnswerException e) {
      return draft.name().startsWith(TestCase.RANDOM) ? dropped(e) : Optional.empty();
    }
  }

  /** Nothing, or the objection itself where inputs are meant to be legal. */
  public <T> Optional<T> dropped(JudgeException objection) {
    lastObjection = objection.message();
    if (trustsGenerator() && !generators.areForeign()) {
      throw objection;
    }
    return Optional.empty();
  }

  /** A test that stands. A kit's first oracle alone answers, so confirm it before it blames. */
  public TestCase test(long seed, long index, @Nullable Scale scale, Cancellation cancellation) {
    boolean byKit = trustsGenerator() && jury.reference() instanceof KitReference;
    for (long attempt = 0; attempt < MOST_DROPPED && !cancellation.isCancelled(); attempt++) {
      // Where large inputs keep being dropped, smaller ones take their place.
      Optional<TestCase> draft =
          draft(
              seed + attempt * 1_000_003,
              index + attempt,
              attempt < 8 ? scale : Scale.SMALL,
              true,
              cancellation);
      Optional<TestCase> test =
          byKit ? draft : draft.flatMap(found -> confirmed(found, cancellation));
      if (test.isPresent()) {
        return new TestCase(TestCase.RANDOM + (index + 1), test.get().input(), test.get().answer());
      }
    }
    throw allDropped();
  }

  /** A legal input for a problem that may have no reference. */
  public String legalInput(long seed, long index, @Nullable Scale scale) {
    Cancellation never = new Cancellation();
    if ((!trustsGenerator() || generators.areForeign()) && jury.hasReference()) {
      return test(seed, index, scale, never).input().text();
    }
    for (long attempt = 0; attempt < MOST_DROPPED; attempt++) {
      String input = input(seed + attempt * 1_000_003, index + attempt, scale, never);
      if (trustsGenerator() || jury.objection(TestCase.RANDOM, Content.of(input)).isEmpty()) {
        return input;
      }
    }
    throw allDropped();
  }

  public BadInputException allDropped() {
    return BadInputException.of(
        "jury.allDropped", MOST_DROPPED, jury.problem().id(), lastObjection);
  }

  @Override
  public void close() {
    generators.close();
  }
}
