package dev.judge.cli.classwork;

import dev.judge.cli.screen.Blocks;
import dev.judge.cli.terminal.Style;
import dev.judge.mistakes.Mistake;
import dev.judge.mistakes.WrongRun;
import dev.judge.text.Message;
import dev.judge.text.Printable;
import java.io.PrintWriter;
import java.util.List;

/** The inputs on which most of a class fails. */
public record MistakesScreen(PrintWriter out, Style style) {
  private static final int MOST_MISTAKES = 5;
  private static final int MOST_OUTCOMES = 3;
  private static final int MOST_NAMES = 8;
  private static final int INPUT_LINES = 12;

  public void print(String problem, List<Mistake> mistakes) {
    out.println(style.bold(style.say("classwork.mistakesIn", Printable.line(problem))));
    if (mistakes.isEmpty()) {
      out.println("  " + style.say("classwork.noMistakes"));
    }
    mistakes.stream().limit(MOST_MISTAKES).forEach(this::print);
    if (mistakes.size() > MOST_MISTAKES) {
      out.println();
      out.println(style.dim(style.say("classwork.moreMistakes", mistakes.size() - MOST_MISTAKES)));
    }
  }

  private void print(Mistake mistake) {
    Blocks blocks = new Blocks(out, style);
    WrongRun example = mistake.example();
    out.println();
    out.println(style.notable(Printable.line(style.say(mistake.heading()))));
    blocks.head(style.say("screen.input"), example.input().text(), INPUT_LINES);
    if (!example.expected().isEmpty()) {
      blocks.inline(style.say("screen.expected"), example.expected());
    }
    List<Mistake> outcomes = mistake.outcomes();
    for (Mistake outcome : outcomes.subList(0, Math.min(outcomes.size(), MOST_OUTCOMES))) {
      WrongRun run = outcome.example();
      blocks.inline(
          style.say("screen.actual"),
          run.showsOutput() ? run.actual() : style.say("verdict." + run.verdict()));
      blocks.message(" ".repeat(10) + style.say(names(outcome.students())));
    }
    if (outcomes.size() > MOST_OUTCOMES) {
      blocks.message(Message.of("classwork.moreOutcomes", outcomes.size() - MOST_OUTCOMES));
    }
    for (Message hint : mistake.hints()) {
      blocks.message(Message.join(" ", List.of(Message.of("screen.likelyMistake"), hint)));
    }
    if (mistake.assumed()) {
      blocks.message(Message.of("classwork.assumed"));
    }
  }

  private static Message names(List<String> students) {
    int more = students.size() - MOST_NAMES;
    Message names =
        more > 0
            ? Message.of("classwork.moreStudents", students.subList(0, MOST_NAMES), more)
            : Message.join(", ", students);
    return Message.join("", List.of("(", names, ")"));
  }
}
