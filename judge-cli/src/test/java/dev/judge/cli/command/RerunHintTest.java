package dev.judge.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunHintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      submit | snake A.java --all --seed 5 --junit x | snake A.java x.in
      submit | --time-limit 0.5 snake A.java --fresh --lang ko | snake A.java x.in --time-limit=0.5 --fresh --lang=ko
      stress | ./p it's --language=cpp --trust-kit --runs 5 | ./p 'it'\\''s' x.in --language=cpp --trust-kit
      submit | snake A.java --no-sandbox=false | snake A.java x.in --no-sandbox=false
      submit | --fresh -- snake -A.java | --fresh -- snake -A.java x.in
      """)
  void theCommandKeepsEveryOptionThatRunKnows(String command, String typed, String expected) {
    assertThat(
            RerunHint.command(
                Commands.parser(command).parseArgs(typed.split(" ", -1)), Path.of("x.in"), null))
        .isEqualTo("judge run " + expected);
  }
}
