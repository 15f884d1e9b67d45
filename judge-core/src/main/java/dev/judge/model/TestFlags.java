package dev.judge.model;

import java.util.List;
import java.util.Map;

/**
 * The arguments that a validator gets for each test.
 *
 * @param otherwise for a test that is not stored, such as a generated one
 * @param stated what the problem says for its secret tests as a whole, though groups may override
 *     it
 */
public record TestFlags(
    List<String> otherwise, Map<String, List<String>> byTest, List<String> stated) {
  public static final TestFlags NONE = new TestFlags(List.of(), Map.of());

  public TestFlags(List<String> otherwise, Map<String, List<String>> byTest) {
    this(otherwise, byTest, otherwise);
  }

  public List<String> of(String test) {
    return byTest.getOrDefault(test, otherwise);
  }

  public boolean areSpecialFor(String test) {
    return !of(test).equals(otherwise);
  }
}
