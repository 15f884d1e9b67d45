package dev.judge.cli.command;

import dev.judge.cli.terminal.Style;
import dev.judge.files.FileNames;
import dev.judge.language.Language;
import dev.judge.model.Content;
import dev.judge.model.Excerpt;
import dev.judge.model.Limits;
import dev.judge.model.TestCase;
import dev.judge.problem.Problem;
import dev.judge.problem.ProblemText;
import dev.judge.submit.MeasuredLimit;
import dev.judge.text.Message;
import dev.judge.text.Printable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(footer = "  judge show snake --lang ko")
final class ShowCommand extends ProblemCommand {
  @Override
  int run(Session session) {
    Problem problem = problem(session);
    Style style = session.style();
    PrintWriter out = session.console().out();
    List<String> names = new ArrayList<>(List.of(problem.id()));
    names.addAll(problem.aliases());
    out.println(
        style.bold(
            Printable.line(
                problem.title().in(style.lang()) + " (" + String.join(", ", names) + ")")));
    if (problem.jury().timeRule() == null) {
      out.println(style.say("screen.limits", limits(problem.limits())));
    } else {
      Message time =
          MeasuredLimit.last(session.engine(false).workspace().cache(), problem)
              .map(last -> Message.of("measured.last", Limits.seconds(last)))
              .orElse(Message.of("measured.notYet"));
      out.println(style.say("screen.limits", List.of(time, problem.limits().memory())));
    }
    for (Language language : session.engine(false).languages().all()) {
      Limits allowed = problem.limitsFor(language.allowance());
      if (!allowed.equals(problem.limits())) {
        out.println("  " + language.id() + ": " + limits(allowed));
      }
    }
    if (problem.scoring() != null) {
      out.println(Printable.line(style.say(problem.scoring().summary())));
    }
    out.println();
    String statement = statement(problem, style);
    for (String line : Printable.lines(statement.strip()).split("\n", -1)) {
      out.println(
          line.startsWith("#") ? style.bold(line.replaceFirst("^#+ *", "")) : style.plain(line));
    }
    int number = 0;
    for (TestCase sample : problem.samples()) {
      number++;
      sample(out, style.bold(style.say("screen.sampleInput", number)), sample.input());
      sample(out, style.bold(style.say("screen.sampleOutput", number)), sample.answer());
    }
    for (Content dialogue : problem.interactions().values()) {
      sample(
          out,
          style.bold(style.say("dialogue.sample", ++number))
              + "  "
              + style.dim(style.say("dialogue.legend")),
          dialogue);
    }
    return ExitCode.OK;
  }

  private static String statement(Problem problem, Style style) {
    ProblemText.Statement found = problem.text().statement(style.lang()).orElse(null);
    if (found == null) {
      return style.say("screen.noStatement");
    }
    return found.text() != null
        ? found.text()
        : style.say("screen.pdfStatement", FileNames.relative(problem.folder(), found.file()));
  }

  private static void sample(PrintWriter out, String heading, Content content) {
    Excerpt excerpt = Excerpt.of(content);
    out.println("\n" + heading);
    out.println(
        Printable.lines(excerpt.text().stripTrailing()) + (excerpt.truncated() ? "\n..." : ""));
  }

  private static String limits(Limits limits) {
    return Limits.seconds(limits.time()) + ", " + limits.memory();
  }
}
