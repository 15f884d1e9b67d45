package dev.judge.server.statement;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementHtmlTest {
  private static String html(String markdown) {
    return StatementHtml.html(markdown, "/f/").strip();
  }

  private static String marked(String formula) {
    return "<span class=\"formula\">" + formula + "</span>";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$a_i \\times b_i$",
        "$2*n*m$",
        "$ \\{a\\}_1, b_{2}*c* $",
        "$$\na \\\\\n- b\n=\n$$"
      })
  void aFormulaIsMarkedAndStaysAsItIsWritten(String formula) {
    assertThat(html(formula)).isEqualTo("<p>" + marked(formula) + "</p>");
    assertThat(html(formula + " and " + formula))
        .contains(marked(formula) + " and " + marked(formula));
  }

  @Test
  void aFormulaIsTextAndAPriceIsNoFormula() {
    assertThat(html("$a<b>c$")).isEqualTo("<p>" + marked("$a&lt;b&gt;c$") + "</p>");
    assertThat(html("`$a$`\n```sh\n$b$\n```")).contains("$a$", "$b$").doesNotContain("span");
    assertThat(html("[a]($\"x$)")).contains("href=\"$&quot;x$\"");
    assertThat(html("$5 or *not* $6, and $*a*$"))
        .isEqualTo("<p>$5 or <em>not</em> $6, and " + marked("$*a*$") + "</p>");
    assertThat(html("| a |\n|---|\n| $|x|$ |")).contains("<td>" + marked("$|x|$") + "</td>");
  }

  @ParameterizedTest
  @CsvSource({
    "my tree.png, my%20tree.png",
    "<my tree.png>, my%20tree.png",
    "my%20tree.png, my%20tree.png",
    "./img/a+b.PNG, img/a%2Bb.PNG"
  })
  void aPictureIsFoundHoweverItsNameIsWritten(String written, String served) {
    assertThat(html("![a](" + written + ")")).contains("<img src=\"/f/" + served + "\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.png", "/a.png", "//example.invalid/a.png", "a.svg", "%2E%2E/a.png"})
  void anyOtherPictureIsALink(String written) {
    assertThat(html("![a](" + written + ")")).startsWith("<p><a ");
  }
}
