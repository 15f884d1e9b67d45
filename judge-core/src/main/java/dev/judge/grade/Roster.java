package dev.judge.grade;

import dev.judge.files.NaturalOrder;
import dev.judge.grade.files.SubmittedFile;
import dev.judge.grade.files.SubmittedFiles;
import dev.judge.grade.problems.ProblemFolder;
import dev.judge.grade.problems.ProblemNames;
import dev.judge.grade.sources.StudentSources;
import dev.judge.grade.students.ClassFolder;
import dev.judge.grade.students.StudentNames;
import dev.judge.judging.Engine;
import dev.judge.judging.InOrder;
import dev.judge.language.KnownLanguages;
import dev.judge.language.SourceFiles;
import dev.judge.model.BadInputException;
import dev.judge.model.SubmissionResult;
import dev.judge.problem.Problem;
import dev.judge.submit.Submit;
import dev.judge.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What there is to judge in a class's folder or zip. It holds names only, never a file's text.
 *
 * @param notices what was guessed about who the students are
 * @param rows by student and then by file, in natural order; at least one for each student
 */
public record Roster(List<Message> notices, List<Row> rows) {

  private static final Set<String> DESCRIPTORS = Set.of("module-info.java", "package-info.java");
  private static final int NAMES_IN_A_REASON = 5;

  /**
   * Leaves out the files and folders for which {@code isOutput} holds; it gets real paths.
   *
   * @param studentDepth how many folders lie around each student; guessed if null
   */
  public static Roster of(
      Path top,
      Engine engine,
      Predicate<Path> isOutput,
      @Nullable Integer studentDepth,
      List<Problem> problems) {
    Predicate<String> isCode =
        name ->
            !DESCRIPTORS.contains(name)
                && (KnownLanguages.isHeader(name) || KnownLanguages.ofFile(name).isPresent());
    List<SubmittedFile> items =
        SubmittedFiles.of(top, engine.workspace().scratch(), isCode, isOutput);
    ProblemNames names = new ProblemNames(problems);
    Roster roster = new Roster(new ArrayList<>(), new ArrayList<>());
    for (ProblemFolder folder : ProblemFolder.split(items, names, studentDepth)) {
      roster.add(folder, names, studentDepth, !Files.isDirectory(top));
    }
    if (roster.rows.isEmpty()) {
      throw BadInputException.of("grade.nothing", top);
    }
    roster.rows.sort(Comparator.comparing(Row::student, NaturalOrder::compare));
    return new Roster(roster.notices.stream().distinct().toList(), List.copyOf(roster.rows));
  }

  private void add(
      ProblemFolder folder, ProblemNames names, @Nullable Integer studentDepth, boolean zipped) {
    List<SubmittedFile> items = folder.items();
    List<String> wrapper =
        studentDepth == null
            ? folder.around(ClassFolder.of(items, zipped), names)
            : ClassFolder.shared(items, studentDepth);
    int depth = Objects.requireNonNullElse(studentDepth, wrapper.size());
    StudentNames owners = new StudentNames(items, wrapper, depth, names);
    Map<String, List<SubmittedFile>> students = owners.group(items);
    Map<String, String> plain = StudentNames.plain(students);
    students.forEach(
        (student, own) -> {
          List<SubmittedFile> kept = withoutAsides(withoutBuildOutput(own, depth + 1));
          StudentSources sources =
              new StudentSources(
                  kept.stream().filter(item -> item.file() != null).toList(), owners::ownName);
          List<SubmittedFile> heads = heads(kept, sources);
          Function<SubmittedFile, List<String>> named =
              item ->
                  folder.problem() == null
                      ? names.inPath(owners.ownPath(item))
                      : List.of(folder.problem());
          List<String> open = names.openFirst(heads.stream().map(named).toList());
          String person = plain.getOrDefault(student, student);
          for (SubmittedFile item : heads) {
            List<String> problems = named.apply(item);
            rows.add(
                new Row(
                    names.areSeveral() ? person : student,
                    person,
                    problems.isEmpty() ? open : problems,
                    item,
                    sources));
          }
        });
    if (studentDepth == null) {
      notices.addAll(ClassFolder.notices(wrapper, students, names));
    }
    notices.addAll(owners.notices());
  }

  /**
   * Judges {@code jobs} rows at a time, and hands the results over one by one in the rows' order.
   *
   * @param submits by the ids of the problems
   * @param receiver gets a result for each problem that the row counts for
   */
  public void judge(
      Map<String, Submit> submits, int jobs, BiConsumer<Row, List<SubmissionResult>> receiver) {
    InOrder.run(
        jobs,
        rows.size(),
        (index, cancellation) ->
            Map.entry(rows.get((int) index), rows.get((int) index).judge(submits)),
        judged -> {
          receiver.accept(judged.getKey(), judged.getValue());
          return true;
        });
  }

  /** A student whose only sources lie in such a folder keeps them. */
  private static List<SubmittedFile> withoutBuildOutput(List<SubmittedFile> own, int depth) {
    List<SubmittedFile> kept =
        own.stream()
            .filter(
                item ->
                    item.path().stream()
                        .skip(depth)
                        .takeWhile(name -> !name.equals("src"))
                        .noneMatch(SubmittedFile.BUILD_OUTPUT::contains))
            .toList();
    Predicate<SubmittedFile> isBasic = item -> isSource(item) && SourceFiles.isBasic(item.name());
    return kept.stream().anyMatch(own.stream().anyMatch(isBasic) ? isBasic : Roster::isSource)
        ? kept
        : own;
  }

  /** Beside a source in a basic language, the script of a web page, say, is no solution. */
  private static List<SubmittedFile> withoutAsides(List<SubmittedFile> own) {
    return own.stream().noneMatch(item -> isSource(item) && SourceFiles.isBasic(item.name()))
        ? own
        : own.stream()
            .filter(
                item ->
                    KnownLanguages.ofFile(item.name()).isEmpty()
                        || SourceFiles.isBasic(item.name()))
            .toList();
  }

  private static boolean isSource(SubmittedFile item) {
    return item.file() != null && !KnownLanguages.isHeader(item.name());
  }

  /** The items that get a row. Where no source has a main, the compiler says what is wrong. */
  private static List<SubmittedFile> heads(List<SubmittedFile> own, StudentSources sources) {
    Set<SubmittedFile> entries = new HashSet<>(sources.entries());
    if (entries.isEmpty()) {
      own.stream().filter(Roster::isSource).findFirst().ifPresent(entries::add);
    }
    List<SubmittedFile> heads =
        own.stream().filter(item -> item.refusal() != null || entries.contains(item)).toList();
    return heads.isEmpty() ? List.of(noSource(own)) : heads;
  }

  private static SubmittedFile noSource(List<SubmittedFile> own) {
    List<SubmittedFile> files = own.stream().filter(item -> !item.folder()).toList();
    if (files.isEmpty()) {
      return SubmittedFile.refused(
          own.get(0).path(), Message.of("grade.emptyFolder", own.get(0).name()));
    }
    int more = files.size() - NAMES_IN_A_REASON;
    List<String> names = files.stream().limit(NAMES_IN_A_REASON).map(SubmittedFile::name).toList();
    return SubmittedFile.refused(
        files.get(0).path(),
        Message.of(more > 0 ? "grade.noSourceAmongMany" : "grade.noSource", names, more));
  }
}
