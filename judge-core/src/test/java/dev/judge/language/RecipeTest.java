package dev.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.language.tool.InstalledTool;
import dev.judge.model.Allowance;
import dev.judge.model.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A language that the judge has never heard of works from its description alone. */
class RecipeTest {
  private static final LanguageDescription PERL =
      new LanguageDescription(
          "perl",
          List.of(),
          "Perl",
          List.of("pl"),
          List.of(),
          List.of("perl"),
          "main.pl",
          Allowance.NONE,
          "my ($a, $b) = split ' ', <STDIN>; print $a + $b;",
          new Recipe(
              Installer.advice("Perl", "perl"),
              InstalledTool.finder("perl", "-V:version", List.of("../share/perl"), Map.of()),
              Standards.NONE,
              List.of("{tool}", "-c", "{entry}"),
              " (.*)",
              List.of("{tool}", "{entry}"),
              Map.of(),
              "(Illegal division by zero)() at (.+) line (\\d+)",
              Map.of()));

  private static Language perl() {
    Samples.tool("perl");
    return Samples.language(PERL, Samples.WORKSPACE, System.getenv());
  }

  @Test
  void itRuns() {
    assertThat(Samples.run(perl(), PERL.selfTestSource(), "20 22\n").stdout()).isEqualTo("42");
  }

  @Test
  void itsErrorsAreTheSources() {
    assertThat(Samples.errors(perl(), Samples.files("a.pl", "print (;")).toString())
        .contains("syntax error at a.pl line 1");
  }

  @Test
  void itsCrashesHaveALine() {
    Samples.Run run =
        Samples.run(perl(), Samples.files("a.pl", "my $zero = 0;\nprint 1 / $zero;"), "");
    assertThat(run.verdict()).isEqualTo(Verdict.RE);
    assertThat(run.message()).isEqualTo("Illegal division by zero");
    assertThat(run.line()).isEqualTo(2);
  }
}
