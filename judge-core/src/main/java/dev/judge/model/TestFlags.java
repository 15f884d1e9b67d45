package dev.judge.model;

import java.util.List;
import java.util.Map;

/**
 * The arguments that a validator gets for each test.
 *
 * @param otherwise for a test that is not stored, such as a generated one
 */
public record TestFlags(List<String> otherwise, Map<String, List<String>> byTest) {
  public static final TestFlags NONE = new TestFlags(List.of(), Map.of());

  public List<String> of(String test) {
    return byTest.getOrDefault(test, otherwise);
  }

  public boolean areSpecialFor(String test) {
    return !of(test).equals(otherwise);
  }
}
