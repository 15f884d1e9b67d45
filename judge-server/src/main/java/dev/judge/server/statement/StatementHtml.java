package dev.judge.server.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.regex.Matcher.quoteReplacement;

import dev.judge.problem.ProblemText;
import dev.judge.text.PercentEncoding;
import dev.judge.text.UiLanguage;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns a statement into HTML that runs nothing and loads nothing from elsewhere. */
public final class StatementHtml {
  /** Up to 40 lines of one paragraph, without code. */
  private static final String MATH = "[^$`\\n]*+(?:\\n(?![ \\t\\r]*(?:\\n|~~~))[^$`\\n]*+){0,40}";

  /** Between dollar signs that are spaced alike, which those of two prices are not. */
  private static final Pattern FORMULA =
      Pattern.compile(
          "(?<!\\\\)(?:\\$\\$"
              + MATH
              + "\\$\\$|\\$(?=[^\\s$])"
              + MATH
              + "(?<=\\S)\\$(?!\\d)|\\$ "
              + MATH
              + "(?<= )\\$)");

  /** Markdown wants such a name in angle brackets, which few people know. */
  private static final Pattern NAME_WITH_BLANK =
      Pattern.compile(
          "(!\\[[^\\]\\n]{0,200}]\\()([^<>()\"\\s]{1,200} [^<>()\"\\n]{0,200}"
              + ProblemText.Statement.PICTURE_EXTENSION
              + ")\\)");

  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(TABLES).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(TABLES)
          .escapeHtml(true)
          .sanitizeUrls(true)
          .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
          .build();

  private StatementHtml() {}

  /** {@code figures} is the path under which the statement's own pictures are served. */
  public static String of(ProblemText.Statement statement, UiLanguage lang, String figures) {
    return isLatex(statement)
        ? LatexHtml.of(
            requireNonNull(statement.text()),
            lang,
            name -> Figures.completed(statement, name).map(found -> address(figures, found)))
        : html(statement.markdown().orElse(""), figures);
  }

  private static boolean isLatex(ProblemText.Statement statement) {
    return statement.type().equals("tex");
  }

  private static String address(String figures, String name) {
    return figures + PercentEncoding.of(name).replace("%2F", "/");
  }

  /** With its dollar signs, as it is shown until a script has typeset it. */
  static String formula(String written) {
    return "<span class=\"formula\">" + escaped(written) + "</span>";
  }

  static String html(String markdown, String figures) {
    // Markdown would eat a formula's _, * and \, so a word stands in for each until it is done.
    List<String> formulas = new ArrayList<>();
    String word = "formula" + UUID.randomUUID().toString().replace("-", "");
    Node document =
        parse(
            FORMULA
                .matcher(markdown)
                .replaceAll(
                    formula -> {
                      formulas.add(formula.group());
                      return word + (formulas.size() - 1) + "x";
                    }));
    for (Image image : images(document)) {
      figure(image)
          .ifPresentOrElse(
              name -> image.setDestination(address(figures, name)), () -> replaceByLink(image));
    }
    Pattern standIn = Pattern.compile(word + "(\\d+)x");
    Function<MatchResult, String> written = found -> formulas.get(Integer.parseInt(found.group(1)));
    // In code, and in the attributes of a tag, dollar signs are mere text.
    String html =
        Pattern.compile("<code[^>]*+>[^<]*+|<[^>]*+>")
            .matcher(RENDERER.render(document))
            .replaceAll(
                part ->
                    quoteReplacement(
                        standIn
                            .matcher(part.group())
                            .replaceAll(found -> quoteReplacement(escaped(written.apply(found))))));
    return standIn
        .matcher(html)
        .replaceAll(found -> quoteReplacement(formula(written.apply(found))));
  }

  /** The paths of the statement's own pictures. */
  static List<String> figures(ProblemText.Statement statement) {
    if (!isLatex(statement)) {
      return images(parse(statement.markdown().orElse(""))).stream()
          .flatMap(image -> figure(image).stream())
          .toList();
    }
    List<String> names = new ArrayList<>();
    LatexHtml.of(
        requireNonNull(statement.text()),
        UiLanguage.EN,
        name -> {
          Figures.completed(statement, name).ifPresent(names::add);
          return Optional.empty();
        });
    return names;
  }

  private static Node parse(String markdown) {
    return PARSER.parse(NAME_WITH_BLANK.matcher(markdown).replaceAll("$1<$2>)"));
  }

  private static List<Image> images(Node document) {
    List<Image> images = new ArrayList<>();
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            visitChildren(image);
            images.add(image);
          }
        });
    return images;
  }

  private static Optional<String> figure(Image image) {
    try {
      String path = URLDecoder.decode(image.getDestination().replace("+", "%2B"), UTF_8);
      return Optional.of(path.replaceFirst("^\\./", "")).filter(Figures::isName);
    } catch (IllegalArgumentException strayPercentSign) {
      return Optional.empty();
    }
  }

  static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static void replaceByLink(Image image) {
    Link link = new Link(image.getDestination(), image.getTitle());
    if (image.getFirstChild() == null) {
      link.appendChild(new Text(image.getDestination()));
    }
    while (image.getFirstChild() != null) {
      link.appendChild(image.getFirstChild());
    }
    image.insertAfter(link);
    image.unlink();
  }
}
