package dev.judge.server.statement;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads LaTeX as tokens, without its comments and with the text's own macros expanded. */
final class LatexReader {
  /** A macro may expand to itself. After so many expansions or characters, macros stay as text. */
  private static final int MOST_EXPANSIONS = 5_000;

  private static final int MOST_EXPANDED = 1 << 16;

  private static final Pattern TOKEN =
      Pattern.compile("\\\\(?:[a-zA-Z]+|.)|\\n\\s*\\n|\\$\\$|---?|``|''|<<|>>|.", Pattern.DOTALL);
  private static final Pattern COMMENT = Pattern.compile("%[^\\n]*+(?:\\n(?![ \\t]*+\\n))?");
  private static final Pattern BLANKS = Pattern.compile("[ \\t]*+(?:\\n[ \\t]*+(?!\\n))?");
  private static final Pattern OPTION = Pattern.compile("[ \\t]*+\\[([^\\]]{0,500})]");
  private static final Pattern PARAMETERS = Pattern.compile("(?:#\\d){0,9}");

  private record Macro(int parameters, String body) {}

  private final StringBuilder text;
  private final Map<String, Macro> macros = new HashMap<>();
  private int at;
  private int expansions;
  private long expanded;

  LatexReader(String latex) {
    text = new StringBuilder(latex.replace("\r\n", "\n"));
  }

  boolean hasNext() {
    return at < text.length();
  }

  /** A command, a character, a ligature or a blank line. Empty for what the reader has used up. */
  String next() {
    if (!take(COMMENT).isEmpty()) {
      return "";
    }
    String token = take(TOKEN);
    Macro macro = macros.get(token);
    if (macro == null || expansions >= MOST_EXPANSIONS || expanded >= MOST_EXPANDED) {
      return token;
    }
    String body = macro.body();
    for (int i = 1; i <= macro.parameters() && body.length() < MOST_EXPANDED; i++) {
      String argument = argument();
      if ((long) argument.length() * body.length() < 64L * MOST_EXPANDED) {
        body = body.replace("#" + i, argument);
      }
    }
    expansions++;
    expanded += body.length();
    // The empty group keeps a command at the end of the body apart from the letters after it.
    putBack(body.matches("(?s).*\\\\[a-zA-Z]{1,40}") ? body + "{}" : body);
    return "";
  }

  /** Reads the rest of a definition such as {@code \newcommand}. */
  void define() {
    skip("*");
    String name = argument().strip();
    String count = option();
    option();
    int parameters = count.matches("\\d") ? Integer.parseInt(count) : take(PARAMETERS).length() / 2;
    macros.put(name, new Macro(parameters, argument()));
  }

  /** The next group without its braces, or else the next token, as it is written. */
  String argument() {
    skipBlanks();
    if (!skip("{")) {
      return take(TOKEN);
    }
    int start = at;
    for (int depth = 1; hasNext(); ) {
      String token = take(TOKEN);
      depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      if (depth == 0) {
        return text.substring(start, at - 1);
      }
    }
    return text.substring(start);
  }

  /** An optional argument without its brackets; empty if none follows. */
  String option() {
    String found = take(OPTION).strip();
    return found.isEmpty() ? "" : found.substring(1, found.length() - 1);
  }

  /** The text up to {@code end} as it is written. */
  String verbatimUntil(String end) {
    int stop = text.indexOf(end, at);
    String found = text.substring(at, stop < 0 ? text.length() : stop);
    at = stop < 0 ? text.length() : stop + end.length();
    return found;
  }

  /** A formula up to {@code end}, which does not count inside a group. */
  String formulaUntil(String end) {
    StringBuilder formula = new StringBuilder();
    for (int depth = 0; hasNext() && !(depth <= 0 && skip(end)); ) {
      String token = next();
      depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      formula.append(token);
    }
    return formula.toString();
  }

  /** The next character, or nothing at the end. */
  String character() {
    return hasNext() ? String.valueOf(text.charAt(at++)) : "";
  }

  void skipBlanks() {
    take(BLANKS);
  }

  /** Whether {@code expected} came next. */
  boolean skip(String expected) {
    int end = at + expected.length();
    boolean found = end <= text.length() && text.substring(at, end).equals(expected);
    at = found ? end : at;
    return found;
  }

  /** What matches here; empty if nothing does. */
  String take(Pattern pattern) {
    Matcher match = pattern.matcher(text).region(at, text.length());
    if (!match.lookingAt()) {
      return "";
    }
    at = match.end();
    return match.group();
  }

  /** Has it read next. */
  void putBack(String latex) {
    // What has been read is overwritten where there is room, so that the rest need not move.
    int start = Math.max(0, at - latex.length());
    text.replace(start, at, latex);
    at = start;
  }
}
