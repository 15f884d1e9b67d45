package dev.judge.server.statement;

import static dev.judge.server.statement.StatementHtml.escaped;

import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Turns the LaTeX that statements use into HTML. All of its text is escaped, and a command that is
 * unknown here is shown as it is written, so that nothing goes missing unseen.
 */
final class LatexHtml {
  private static final Pattern LENGTH = Pattern.compile("\\s*+=?\\s*+-?[\\d.]++\\s*+\\\\?[a-z]++");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,5} ?");
  private static final String CELL = "<td>";
  private static final String ROW = "<tr>" + CELL;

  /** A group or environment that has begun, with the HTML that ends it. */
  private record Group(String end, boolean inTable, boolean inCode) {}

  private final LatexReader in;
  private final UiLanguage lang;
  private final Function<String, Optional<String>> pictures;
  private final StringBuilder html = new StringBuilder("<p>");
  private final Deque<Group> outer = new ArrayDeque<>();
  private Group group = new Group("", false, false);

  private LatexHtml(String latex, UiLanguage lang, Function<String, Optional<String>> pictures) {
    in = new LatexReader(latex);
    this.lang = lang;
    this.pictures = pictures;
  }

  /** {@code pictures} gives the address of a picture by the name that the text has for it. */
  static String of(String latex, UiLanguage lang, Function<String, Optional<String>> pictures) {
    return new LatexHtml(latex, lang, pictures).convert();
  }

  private String convert() {
    while (in.hasNext()) {
      token(in.next());
    }
    while (!outer.isEmpty()) {
      end();
    }
    // A browser ends each paragraph and cell where the next begins. Those left empty are dropped.
    return Normalizer.normalize(html + group.end(), Normalizer.Form.NFC)
        .replaceAll("<p>\\s*+(?=</?(?:p|h2|h3|ul|ol|li|table|pre|figure|blockquote)>|$)", "")
        .replaceAll(ROW + "\\s*+(?=</table>)", "")
        .strip();
  }

  private void token(String token) {
    switch (token) {
      case "{" -> begin("", "");
      case "}" -> end();
      case "$", "$$" -> formula(token, in.formulaUntil(token));
      case "\\(" -> formula("$", in.formulaUntil("\\)"));
      case "\\[" -> formula("$$", in.formulaUntil("\\]"));
      case "&" -> html.append(group.inTable() ? CELL : "&amp;");
      case "~", "\\,", "\\;" -> html.append("&nbsp;");
      case "--" -> ligature(token, "–");
      case "---" -> ligature(token, "—");
      case "``" -> ligature(token, "“");
      case "''" -> ligature(token, "”");
      case "`" -> ligature(token, "‘");
      case "'" -> ligature(token, "’");
      case "<<" -> ligature(token, "«");
      case ">>" -> ligature(token, "»");
      default -> {
        if (token.length() > 1 && token.startsWith("\\")) {
          command(token.substring(1));
        } else if (token.length() > 1 && token.isBlank()) {
          html.append(group.inTable() ? " " : "<p>");
        } else {
          html.append(escaped(token));
        }
      }
    }
  }

  private void ligature(String written, String joined) {
    html.append(group.inCode() ? escaped(written) : joined);
  }

  private void command(String name) {
    switch (name) {
      case "begin" -> environment(in.argument().strip());
      case "end" -> {
        in.argument();
        end();
      }
      case "newcommand", "renewcommand", "providecommand", "def" -> in.define();
      case "\\", "newline", "linebreak" -> {
        in.take(Pattern.compile("\\*?\\[-?[\\d.]++ ?[a-z]{2}]"));
        html.append(group.inTable() && name.equals("\\") ? ROW : "<br>");
      }
      case "par" -> html.append("<p>");
      case "quad", "qquad" -> html.append("&emsp;");
      case "item" -> {
        html.append("<li>");
        in.putBack(in.option() + " ");
      }
      case "multicolumn" -> spanColumns();
      case "verb", "lstinline" -> {
        String mark = in.character();
        element("code", in.verbatimUntil(mark.equals("{") ? "}" : mark));
      }
      case "exmp" -> {
        element("pre", in.argument().strip());
        element("pre", in.argument().strip());
      }
      case "char" -> {
        String code = in.take(NUMBER).strip();
        html.append(
            code.isEmpty() ? "\\char" : escaped(Character.toString(Integer.parseInt(code))));
      }
      case "ensuremath" -> in.putBack("\\(" + in.argument() + "\\)");
      case "footnote" -> in.putBack(" (" + in.argument() + ")");
      case "url" -> {
        String address = in.argument();
        link(address);
        html.append(escaped(address));
        end();
      }
      case "href" -> {
        link(in.argument());
        enterArgument();
      }
      case "includegraphics" -> {
        in.option();
        picture(in.argument());
      }
      case "illustration" -> {
        in.argument();
        begin("<figure class=\"illustration\">", "</figure><p>");
        picture(in.argument());
        enterArgument();
      }
      case "vskip", "hskip", "parskip", "parindent", "itemsep" -> in.take(LENGTH);
      default -> simpleCommand(name);
    }
  }

  private void simpleCommand(String name) {
    if (LatexCommands.WRAPPERS.containsKey(name)) {
      String element = LatexCommands.WRAPPERS.get(name);
      in.skip("*");
      in.option();
      begin("<" + element + ">", "</" + element + ">" + (element.matches("h\\d") ? "<p>" : ""));
      enterArgument();
    } else if (LatexCommands.SWITCHES.containsKey(name)) {
      String element = LatexCommands.SWITCHES.get(name);
      in.skipBlanks();
      html.append("<" + element + ">");
      group =
          new Group(
              "</" + element + ">" + group.end(),
              group.inTable(),
              group.inCode() || element.equals("code"));
    } else if (LatexCommands.SYMBOLS.containsKey(name)) {
      in.skipBlanks();
      html.append(escaped(LatexCommands.SYMBOLS.get(name)));
    } else if (LatexCommands.ACCENTS.containsKey(name)) {
      String letter = in.argument().replace("\\i", "i");
      html.append(escaped(letter.isEmpty() ? name : letter + LatexCommands.ACCENTS.get(name)));
    } else if (!heading(name)
        && !skipLayout(name)
        && !LatexCommands.WITHOUT_EFFECT.contains(name)) {
      html.append(escaped(name.matches("[a-zA-Z]+") ? "\\" + name : name));
    }
  }

  private void environment(String starred) {
    String name = starred.replace("*", "");
    String end = "\\end{" + starred + "}";
    switch (name) {
      case "verbatim", "Verbatim", "lstlisting", "tikzpicture" -> {
        in.option();
        element("pre", in.verbatimUntil(end).stripTrailing());
        html.append("<p>");
      }
      case "comment" -> in.verbatimUntil(end);
      case "math" -> formula("$", in.formulaUntil(end));
      case "equation", "displaymath" -> formula("$$", in.formulaUntil(end));
      case "align", "eqnarray", "gather" ->
          formula("$$", "\\begin{aligned}" + in.formulaUntil(end) + "\\end{aligned}");
      case "tabular", "tabularx", "longtable" -> {
        skipLayout(name);
        begin("<table>" + ROW, "</table><p>");
      }
      default -> {
        if (!skipLayout(name)) {
          in.option();
        }
        String element = LatexCommands.ENVIRONMENTS.get(name);
        if (element != null) {
          begin("<" + element + ">", "</" + element + "><p>");
        } else {
          begin(heading(name) ? "" : "<p>", "<p>");
        }
      }
    }
  }

  private void begin(String start, String end) {
    html.append(start);
    outer.push(group);
    group =
        new Group(
            end,
            group.inTable() || start.startsWith("<table>"),
            group.inCode() || start.equals("<code>"));
  }

  private void end() {
    if (!outer.isEmpty()) {
      html.append(group.end());
      group = outer.pop();
    }
  }

  /** The group that has just begun ends with the next argument. */
  private void enterArgument() {
    in.skipBlanks();
    if (!in.skip("{")) {
      in.putBack(in.argument() + "}");
    }
  }

  /** Whether the name is that of a heading. */
  private boolean heading(String name) {
    String key = LatexCommands.HEADINGS.get(name);
    if (key != null) {
      element("h2", Message.of("statement." + key).in(lang));
      html.append("<p>");
    }
    return key != null;
  }

  /** Whether the name is one with arguments about layout. */
  private boolean skipLayout(String name) {
    String count = LatexCommands.LAYOUT.get(name);
    for (int i = 0; count != null && i < Integer.parseInt(count); i++) {
      in.skip("*");
      in.option();
      in.argument();
    }
    return count != null;
  }

  private void spanColumns() {
    String columns = in.argument().strip();
    in.argument();
    int cell = group.inTable() ? html.lastIndexOf("<td") : -1;
    if (cell >= 0 && html.charAt(cell + 3) == '>' && columns.matches("\\d{1,2}")) {
      html.insert(cell + 3, " colspan=\"" + columns + "\"");
    }
  }

  private void link(String written) {
    String address = written.strip().replaceAll("\\\\([%#&_])", "$1");
    boolean web = address.matches("https?://.*");
    begin(web ? "<a rel=\"nofollow\" href=\"" + escaped(address) + "\">" : "", web ? "</a>" : "");
  }

  private void picture(String name) {
    html.append(
        pictures
            .apply(name.strip())
            .map(address -> "<img src=\"" + escaped(address) + "\" alt=\"" + escaped(name) + "\">")
            .orElse(
                "<small>"
                    + escaped(Message.of("statement.noPicture", name).in(lang))
                    + "</small>"));
  }

  private void formula(String dollars, String latex) {
    html.append(StatementHtml.formula(dollars + latex + dollars));
  }

  private void element(String name, String text) {
    html.append("<" + name + ">" + escaped(text) + "</" + name + ">");
  }
}
