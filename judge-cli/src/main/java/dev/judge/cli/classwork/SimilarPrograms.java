package dev.judge.cli.classwork;

import dev.judge.cli.terminal.Console;
import dev.judge.grade.Row;
import dev.judge.judging.JudgeOptions;
import dev.judge.language.KnownLanguages;
import dev.judge.model.Lazy;
import dev.judge.report.Json;
import dev.judge.similarity.SideBySideHtml;
import dev.judge.similarity.Similarity;
import dev.judge.similarity.Work;
import dev.judge.text.UiLanguage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code grade --similarity} collects and reports. */
public final class SimilarPrograms {
  private static final int PAIRS_ON_A_PAGE = 50;

  private record Found(@Nullable String problem, Similarity among, Similarity.Pair pair) {}

  private final JudgeOptions options;
  private final Map<@Nullable String, List<Work>> works = new LinkedHashMap<>();
  private final Supplier<List<Found>> found = new Lazy<>(this::compare);

  public SimilarPrograms(List<String> problems, JudgeOptions options) {
    this.options = options;
    problems.forEach(problem -> works.put(problem, new ArrayList<>()));
  }

  /** The problem is null if it is not known. */
  void add(@Nullable String problem, Row row) {
    row.source()
        .map(source -> source.in(options.build().encoding()))
        .map(
            source ->
                new Work(
                    row.student(), KnownLanguages.choose(source, options.language()).id(), source))
        .ifPresent(works.computeIfAbsent(problem, first -> new ArrayList<>())::add);
  }

  private List<Found> compare() {
    List<Found> all = new ArrayList<>();
    works.forEach(
        (problem, own) -> {
          Similarity among = new Similarity(own);
          among.pairs().forEach(pair -> all.add(new Found(problem, among, pair)));
        });
    all.sort(Comparator.comparing(Found::pair, Similarity.ORDER));
    return all;
  }

  void print(Console console, boolean advertisePage) {
    for (String problem : works.keySet()) {
      new SimilarityScreen(console.out(), console.style())
          .pairs(
              problem,
              found.get().stream()
                  .filter(each -> Objects.equals(each.problem(), problem))
                  .map(Found::pair)
                  .toList());
      console.out().println();
    }
    if (!found.get().isEmpty()) {
      console.out().println(console.style().say("classwork.evidence"));
      if (advertisePage) {
        console.out().println(console.style().say("classwork.seeSideBySide"));
      }
    }
  }

  void addTo(Json json) {
    json.objects(
        "similar",
        found.get(),
        each ->
            json.put("problem", each.problem())
                .put("a", each.pair().a().source().name())
                .put("b", each.pair().b().source().name())
                .put("score", each.pair().score()));
  }

  public void write(OutputFile page, UiLanguage language) {
    page.write(
        out ->
            out.write(
                SideBySideHtml.page(
                    found.get().stream()
                        .limit(PAIRS_ON_A_PAGE)
                        .map(each -> each.among().sideBySide(each.pair()))
                        .toList(),
                    language)));
    page.finish();
  }
}
