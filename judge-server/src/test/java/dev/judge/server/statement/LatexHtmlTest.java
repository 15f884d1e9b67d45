package dev.judge.server.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.judge.text.UiLanguage;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LatexHtmlTest {
  private static String html(String latex) {
    return LatexHtml.of(
        latex, UiLanguage.EN, name -> Optional.of("/f/" + name).filter(any -> name.equals("a")));
  }

  private static String formula(String written) {
    return "<span class=\"formula\">" + written + "</span>";
  }

  static Stream<Arguments> texts() {
    return Stream.of(
        arguments("\\problemname{Sum}\r\n\r\nOne % no\r\n\r\ntwo 5\\%", "<p>One <p>two 5%"),
        arguments("\\section*{Input} a", "<h2>Input</h2><p> a"),
        arguments("\\begin{Input}a\\end{Input}", "<h2>Input</h2><p>a"),
        arguments(
            "\\begin{problem}{Sum}{stdin}{stdout}{1 second}{256 MB}a\\OutputFile b\\end{problem}",
            "<p>a<h2>Output</h2><p> b"),
        arguments("\\emph{a {\\bf b} c}", "<p><em>a <strong>b</strong> c</em>"),
        arguments("``\\texttt{--a}''---b", "<p>“<code>--a</code>”—b"),
        arguments("\\verb|%<\\x| \\\"{o}\\'e", "<p><code>%&lt;\\x</code> öé"),
        arguments("$a<b$\\[c\\]", "<p>" + formula("$a&lt;b$") + formula("$$c$$")),
        arguments("$a$$b$", "<p>" + formula("$a$") + formula("$b$")),
        arguments("$\\text{if $n$}\\$$", "<p>" + formula("$\\text{if $n$}\\$$")),
        arguments("\\newcommand{\\maxn}{10^5}$n\\le\\maxn$", "<p>" + formula("$n\\le10^5$")),
        arguments("\\def\\two#1#2{#2 #1}\\two{a}{b}", "<p>b a"),
        arguments("\\begin{itemize}\\item a\\end{itemize}", "<ul><li>  a</ul>"),
        arguments(
            "\\begin{tabular}{|l|l|}\\hline a&b\\\\\\multicolumn{2}{c}{c}\\\\\\hline\\end{tabular}",
            "<table><tr><td> a<td>b<tr><td colspan=\"2\">c</table>"),
        arguments("\\includegraphics[width=2cm]{a}", "<p><img src=\"/f/a\" alt=\"a\">"),
        arguments("\\href{javascript:a}{b}", "<p>b"),
        arguments("\\unknown a", "<p>\\unknown a"));
  }

  @ParameterizedTest
  @MethodSource("texts")
  void whatStatementsUseIsUnderstood(String latex, String html) {
    assertThat(html(latex)).isEqualTo(html);
  }

  @Test
  void aMacroThatNeverEndsIsCutShort() {
    assertThat(html("\\def\\a{\\a\\a}\\a end")).endsWith("end");
    assertThat(html("\\def\\a#1{\\a{#1#1}}\\a{x} end")).endsWith("end");
  }

  @Test
  void noTextBecomesMarkup() {
    List<String> pieces =
        List.of(
            """
            { } $ $$ [ ] \\ \\\\ & % <x> "x \\url \\href http:// \\verb \\item \\begin \\end {tabular} {verbatim}
            \\def \\a #1 \\' \\char \\char60 \\textbf \\tt \\includegraphics \\illustration \\multicolumn \\exmp"""
                .split("\\s+"));
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      String latex =
          String.join("", random.ints(12, 0, pieces.size()).mapToObj(pieces::get).toList());
      assertThat(html(latex)).as(latex).doesNotContain("<x", "x>", "\"x\"");
    }
  }
}
