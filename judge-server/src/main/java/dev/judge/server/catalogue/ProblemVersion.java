package dev.judge.server.catalogue;

import dev.judge.judging.JudgeOptions;
import dev.judge.judging.jury.Jury;
import dev.judge.judging.jury.TestSuite;
import dev.judge.model.BadInputException;
import dev.judge.model.CheckRule;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Source;
import dev.judge.model.TestCase;
import dev.judge.model.TestFlags;
import dev.judge.model.Validator;
import dev.judge.problem.GroupMember;
import dev.judge.problem.Problem;
import dev.judge.problem.ScoredTest;
import dev.judge.problem.Scoring;
import dev.judge.problem.TestGroup;
import dev.judge.submit.SubmitPlan;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A hash of all that decides a problem's verdicts, and of nothing that differs between machines.
 */
final class ProblemVersion {
  private final MessageDigest digest = DigestUtils.getSha256Digest();

  private ProblemVersion() {}

  static String of(Jury jury, JudgeOptions options) {
    Problem problem = jury.problem();
    ProblemVersion version = new ProblemVersion();
    version.add(
        problem.id(),
        problem.allowances(),
        options.timeLimit(),
        options.memoryLimit(),
        options.build().javaRelease().orElse(0));
    // Without these options a version stays what it was before they existed.
    Stream.of(options.build().encoding(), options.build(problem).standard())
        .filter(Objects::nonNull)
        .forEach(choice -> version.add(choice.toString()));
    version.add(problem.limits());
    version.add(problem.checkRule());
    problem
        .jury()
        .included()
        .byLanguage()
        .forEach(
            (language, files) ->
                files.stream()
                    .sorted(Comparator.comparing(Source.Part::name))
                    .forEach(file -> version.add("Included", language, file.name(), file.text())));
    if (problem.scoring() != null) {
      version.add(problem.scoring());
    }
    new TestSuite(jury, SubmitPlan.DEFAULT_SEED, null).forEach(version::add);
    return HexFormat.of().formatHex(version.digest.digest(), 0, 16);
  }

  /** The options that decide an uploaded problem's verdicts. */
  static String ofOptions(JudgeOptions options) {
    ProblemVersion version = new ProblemVersion();
    version.add(
        options.timeLimit(),
        options.memoryLimit(),
        options.build().javaRelease().orElse(0),
        options.build().encoding(),
        options.build().standard());
    return "uploaded-" + HexFormat.of().formatHex(version.digest.digest(), 0, 8);
  }

  /** A Mac may spell the same file name with other code points. */
  private void add(@Nullable Object... values) {
    for (Object value : values) {
      add(Content.of(Normalizer.normalize(String.valueOf(value), Normalizer.Form.NFC)));
    }
  }

  private void add(Limits limits) {
    OutputLimit output = limits.output();
    add(limits.time().toMillis(), limits.memory().bytes());
    add(output.size().bytes(), output.growsWithAnswer(), output.countsStderr());
  }

  private void add(CheckRule rule) {
    // These words are part of stored versions, whatever the classes are called.

    if (rule instanceof CheckRule.ByTokens tokens) {
      add("ByTokens");
      add(tokens.flags());
    } else if (rule instanceof CheckRule.ByValidators custom) {
      add("ByValidators");
      custom.validators().forEach(this::add);
    } else if (rule instanceof CheckRule.ByDialogue dialogue) {
      add("ByDialogue", dialogue.interactive(), dialogue.passes(), dialogue.validator().testlib());
      add(dialogue.validator());
      dialogue.checkers().forEach(this::add);
    } else {
      add("Lines");
    }
  }

  private void add(Validator validator) {
    validator.source().files().stream()
        .sorted(Comparator.comparing(Source.Part::name))
        .forEach(file -> add(file.name(), file.text()));
    add(validator.flags());
    add(validator.limits());
    new TreeMap<>(validator.fullPoints()).forEach((test, points) -> add(test, points));
  }

  /** The names of the rules' constants are part of stored versions too. */
  private void add(Scoring scoring) {
    add("Scoring", scoring.best(), scoring.worst(), scoring.capped());
    add(scoring.root());
    if (scoring.grader() != null) {
      add(scoring.grader());
    }
  }

  private void add(TestGroup group) {
    add(
        group.name(),
        group.members().size(),
        group.stopsAtFailure(),
        group.requires(),
        group.maxScore(),
        group.listed());
    if (group.rule() instanceof TestGroup.Standard rule) {
      add(rule.aggregation(), rule.acceptance(), rule.acceptsIfAny(), rule.lastOnly());
    }
    for (GroupMember member : group.members()) {
      if (member instanceof ScoredTest test) {
        add(test.name(), test.accepted(), test.rejected(), test.fromChecker());
      } else {
        add((TestGroup) member);
      }
    }
  }

  private void add(TestFlags flags) {
    add(flags.stated(), new TreeMap<>(flags.byTest()));
  }

  private void add(TestCase test) {
    add(test.name());
    add(test.input());
    add(test.answer());
  }

  private void add(Content content) {
    try (InputStream in = content.open()) {
      long length = in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      digest.update(ByteBuffer.allocate(Long.BYTES).putLong(length).array());
    } catch (IOException e) {
      throw BadInputException.io(e, "io.readTest");
    }
  }
}
