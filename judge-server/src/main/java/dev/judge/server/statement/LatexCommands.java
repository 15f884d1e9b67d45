package dev.judge.server.statement;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What the simple commands of a statement in LaTeX mean. Names come without their backslash. */
final class LatexCommands {
  /** The element around the command's argument. */
  static final Map<String, String> WRAPPERS =
      table(
          """
          section=h2 subsection=h3 subsubsection=h3 paragraph=strong textbf=strong emph=em textit=em
          textsl=em texttt=code t=code underline=u sout=s textsuperscript=sup textsubscript=sub
          caption=small""");

  /** The element around the rest of the group. */
  static final Map<String, String> SWITCHES =
      table("bf=strong bfseries=strong em=em it=em itshape=em sl=em tt=code ttfamily=code");

  static final Map<String, String> ENVIRONMENTS =
      table(
          """
          itemize=ul shortitems=ul description=ul enumerate=ol shortnums=ol quote=blockquote
          quotation=blockquote figure=figure wrapfigure=figure""");

  static final Map<String, String> SYMBOLS =
      table(
          """
          dots=… ldots=… textbackslash=\\ textasciitilde=~ textasciicircum=^ textunderscore=_ textbar=|
          textless=< textgreater=> textquotesingle=' textquotedbl=" textendash=– textemdash=— S=§
          texttrademark=™ textregistered=® copyright=© textdegree=° euro=€ pounds=£ og=« fg=» ss=ß
          aa=å AA=Å ae=æ AE=Æ oe=œ OE=Œ o=ø O=Ø l=ł L=Ł i=i TeX=TeX LaTeX=LaTeX""");

  /** The mark that combines with the argument. */
  static final Map<String, String> ACCENTS =
      table("'=\u0301 `=\u0300 ^=\u0302 \"=\u0308 ~=\u0303 c=\u0327 v=\u030c r=\u030a H=\u030b");

  /** The heading's key in the bundle of statements. */
  static final Map<String, String> HEADINGS =
      table(
          """
          Input=input InputFile=input Output=output
          OutputFile=output Interaction=interaction Scoring=scoring
          Note=note Notes=note Explanation=note
          Explanations=note Example=examples Examples=examples
          Constraints=constraints""");

  /** How many arguments of a command, or of an environment, only say how to lay it out. */
  static final Map<String, String> LAYOUT =
      table(
          """
          problemname=1 vspace=1 hspace=1 label=1 usepackage=1 documentclass=1 thispagestyle=1 cline=1
          setlength=2 rule=2 color=1 textcolor=1 scalebox=1 resizebox=2 parbox=1 raisebox=1 multirow=2
          phantom=1 problem=5 wrapfigure=2 minipage=1 subfigure=1 tabular=1 longtable=1 tabularx=2""");

  /** What follows these is shown as usual. */
  static final Set<String> WITHOUT_EFFECT =
      Set.of(
          """
          noindent indent centering center raggedright hline hrule toprule midrule bottomrule hfill vfill
          smallskip medskip bigskip newpage clearpage pagebreak nopagebreak tiny scriptsize footnotesize
          small normalsize large Large LARGE huge Huge textrm textsf textsc textnormal text mbox fbox rm sf
          sc xspace relax protect nextsample remainingsamples - / @ !"""
              .split("\\s+"));

  private LatexCommands() {}

  private static Map<String, String> table(String pairs) {
    Map<String, String> table = new HashMap<>();
    for (String pair : pairs.split("\\s+", 0)) {
      table.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
    }
    return Map.copyOf(table);
  }
}
