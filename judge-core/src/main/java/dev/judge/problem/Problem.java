package dev.judge.problem;

import dev.judge.model.Allowance;
import dev.judge.model.CheckRule;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.TestCase;
import dev.judge.model.Validator;
import dev.judge.model.Verdict;
import dev.judge.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A problem, complete once it is loaded: nothing that uses it needs to know its format. A part that
 * takes time to read is a supplier, so that listing problems stays quick.
 *
 * @param id its name in reports
 * @param folder may lie inside a jar
 * @param limits before any language's allowance
 * @param allowances whether slower languages get more than {@code limits}
 * @param standard of C or C++, if the problem prescribes one
 * @param tests the stored ones, samples first
 * @param scoring null for a pass-fail problem
 * @param randomTests how many generated tests follow them
 * @param hints by the path of a known wrong program
 * @param selfTests its sample solutions, and whatever else verifies it
 * @param notices what the user should know about how it was read
 */
public record Problem(
    String id,
    List<String> aliases,
    Message title,
    Path folder,
    boolean bundled,
    Limits limits,
    boolean allowances,
    CheckRule checkRule,
    @Nullable String standard,
    List<TestCase> tests,
    @Nullable Scoring scoring,
    int randomTests,
    JuryParts jury,
    ProblemText text,
    Map<String, Message> hints,
    Supplier<SelfTests> selfTests,
    List<Message> notices) {

  public Limits limitsFor(Allowance allowance) {
    return allowances ? allowance.applyTo(limits) : limits;
  }

  /** The sample solutions that must be accepted. Bad input if the list of them cannot be read. */
  public List<SampleSolution> rightSolutions() {
    return selfTests.get().solutions().stream()
        .filter(each -> each.expectation().permitted().equals(Set.of(Verdict.AC)))
        .toList();
  }

  /** Whether any validator gets other flags for this test than for one that is not stored. */
  public boolean hasSpecialFlags(String test) {
    List<Validator> validators = new ArrayList<>(jury.validators().get().runnable());
    if (checkRule instanceof CheckRule.ByValidators rule) {
      validators.addAll(rule.validators());
    } else if (checkRule instanceof CheckRule.ByDialogue rule) {
      validators.add(rule.validator());
    }
    return (checkRule instanceof CheckRule.ByTokens rule && rule.flags().areSpecialFor(test))
        || validators.stream().anyMatch(each -> each.flags().areSpecialFor(test));
  }

  /** Whether it is interactive or multi-pass. */
  public boolean hasDialogue() {
    return checkRule instanceof CheckRule.ByDialogue;
  }

  /**
   * As the statement shows them, without those that it shows as {@link ProblemText#interactions}.
   * An interactor's own input is never shown.
   */
  public List<TestCase> samples() {
    boolean interactive = checkRule instanceof CheckRule.ByDialogue rule && rule.interactive();
    Set<String> replaced = interactions().keySet();
    return tests.stream()
        .filter(test -> test.isSample() && !replaced.contains(test.name()))
        .filter(test -> !interactive || !text.shown(test).input().equals(test.input()))
        .map(text::shown)
        .toList();
  }

  /** Sample dialogues in their order, by their names. */
  public Map<String, Content> interactions() {
    return hasDialogue() ? text.interactions() : Map.of();
  }

  /** The same problem with other parts, such as a reference that the user names. */
  public Problem with(JuryParts parts) {
    return with(parts, selfTests);
  }

  public Problem with(JuryParts parts, Supplier<SelfTests> own) {
    return new Problem(
        id,
        aliases,
        title,
        folder,
        bundled,
        limits,
        allowances,
        checkRule,
        standard,
        tests,
        scoring,
        randomTests,
        parts,
        text,
        hints,
        own,
        notices);
  }

  /** With the time limit that its {@link TimeRule} gave. */
  public Problem timed(Duration time) {
    return new Problem(
        id,
        aliases,
        title,
        folder,
        bundled,
        new Limits(time, limits.memory(), limits.output()),
        allowances,
        checkRule,
        standard,
        tests,
        scoring,
        randomTests,
        jury.withRules(jury.included(), null),
        text,
        hints,
        selfTests,
        notices);
  }

  public Problem checkedBy(CheckRule rule) {
    return new Problem(
        id,
        aliases,
        title,
        folder,
        bundled,
        limits,
        allowances,
        rule,
        standard,
        tests,
        scoring,
        randomTests,
        jury,
        text,
        hints,
        selfTests,
        notices);
  }
}
