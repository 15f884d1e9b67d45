package dev.judge.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.model.BadInputException;
import dev.judge.model.SubmissionResult;
import dev.judge.server.catalogue.Catalogue;
import dev.judge.server.model.DatabaseUnavailableException;
import dev.judge.server.model.Submission;
import dev.judge.server.model.User;
import dev.judge.server.queue.SubmissionQueue;
import dev.judge.server.queue.Worker;
import dev.judge.server.service.SubmittedSource;
import dev.judge.server.store.Database;
import dev.judge.server.store.Postgres;
import dev.judge.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of the queue that depend on SQL hold on both databases. */
class QueueTest {
  @TempDir Path folder;
  private String url;

  private Database open(String kind) throws Exception {
    if (kind.equals("h2")) {
      return Database.in(folder.resolve("data"));
    }
    url = url == null ? LocalPostgres.newDatabase() : url;
    return LocalPostgres.open(url);
  }

  private static Submission row(Classroom room, long id) {
    return room.database.use(tables -> tables.submissions().find(id)).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void usersTakeTurnsWhoeverCameFirst(String kind) throws Exception {
    try (Classroom room = new Classroom(open(kind), Classroom.workers(0), Sums.write(folder, 0));
        Worker worker = room.worker(room.catalogue, room.log)) {
      Client flooder = room.student("flooder");
      Client patient = room.student("patient");
      for (int i = 0; i < 4; i++) {
        flooder.submit("sum", "class Broken {");
      }
      long late = patient.submit("sum", Sums.program("Leaks").replace("a == 1", "a == 0"));
      worker.start();
      Client.await(() -> room.log.size() == 5);

      assertThat(room.log).startsWith("submission 1: CE", "submission " + late + ": RE");
      assertThat(patient.result(late).at("/failure/actual").asText())
          .isEqualTo("<script>out 1\0\n");
      assertThat(
              room.visitor()
                  .post("/api/v1/users", Map.of("name", "PATIENT", "password", Client.PASSWORD))
                  .status())
          .isEqualTo(409);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void onlyTheFirstVerdictOfTheLatestRoundStands(String kind) throws Exception {
    try (Classroom room = new Classroom(open(kind), Classroom.workers(0), Sums.write(folder, 0))) {
      Client student = room.student("ada");
      long id = student.submit("sum", Sums.program("Sum"));
      SubmissionResult.Setting setting =
          room.catalogue.require("sum").submit().setting("Main.java", null);
      SubmissionResult broken = SubmissionResult.notCompiled(setting, 1, List.of());
      SubmissionResult unjudged =
          SubmissionResult.notJudged(setting, 1, Message.verbatim("no JDK"));
      BiFunction<Submission, SubmissionResult, Boolean> finish =
          (round, result) ->
              room.database.commit(tables -> tables.verdicts().finish(round, result));
      Submission first = row(room, id);
      assertThat(finish.apply(first, broken)).isTrue();
      assertThat(finish.apply(first, unjudged)).isFalse();
      assertThat(student.verdict(id)).isEqualTo("CE");

      assertThat(room.teacher("kim").form("/submissions/" + id + "/rejudge").status())
          .isEqualTo(303);
      assertThat(finish.apply(first, broken)).isFalse();
      assertThat(student.state(id)).isEqualTo("queued");
      assertThat(room.count("scheduled_tasks WHERE task_instance = '1/2'")).isEqualTo(1);
      assertThat(finish.apply(row(room, id), unjudged)).isTrue();
      assertThat(student.verdict(id)).isEqualTo("JE");
      assertThat(room.count("results")).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void aSubmissionAndItsTaskAreOneTransaction(String kind) throws Exception {
    try (Classroom room = new Classroom(open(kind), Classroom.workers(0), Sums.write(folder, 0))) {
      long id = room.student("ada").submit("sum", Sums.program("Sum"));
      room.database.run(tables -> tables.handle().execute("DELETE FROM scheduled_tasks"));
      Submission submission = row(room, id);
      assertThatThrownBy(
              () ->
                  room.database.change(
                      tables -> {
                        tables.tasks().add(submission, 0);
                        tables.handle().execute("SELECT * FROM nowhere");
                      }))
          .isInstanceOf(JdbiException.class);
      assertThat(room.count("scheduled_tasks")).isZero();

      room.database.run(tables -> tables.handle().execute("DROP TABLE scheduled_tasks"));
      SubmissionQueue intake = new SubmissionQueue(room.database, room.catalogue, () -> {});
      User ada = new User(submission.userId(), "ada", false);
      assertThatThrownBy(
              () ->
                  intake.submit(
                      ada,
                      room.catalogue.require("sum"),
                      SubmittedSource.text("A.java", "x"),
                      "java",
                      Instant.now(),
                      null))
          .hasStackTraceContaining("scheduled_tasks");
      assertThat(room.count("submissions")).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void aDatabaseFromANewerReleaseIsRefused(String kind) throws Exception {
    try (Database database = open(kind)) {
      database.change(
          tables ->
              tables
                  .handle()
                  .execute(
                      "INSERT INTO \"flyway_schema_history\" VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 1, 'x', NOW(), 1, TRUE)"));
    }
    assertThatThrownBy(() -> open(kind))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("is from a newer release of judge (schema 99); upgrade this one");
  }

  @Test
  void workersShareTheWorkAndLeaveOtherVersionsAlone() throws Exception {
    Path problem = Sums.write(folder, 0);
    List<String> first = Collections.synchronizedList(new ArrayList<>());
    List<String> second = Collections.synchronizedList(new ArrayList<>());
    try (Classroom room =
            new Classroom(open("postgresql"), Classroom.workers(0), problem, "snake");
        Catalogue copy = Classroom.catalogue(Sums.write(folder.resolve("elsewhere"), 0));
        Catalogue edited = Classroom.catalogue(Sums.write(folder.resolve("edited"), 1));
        Worker one = room.worker(copy, first);
        Worker other = room.worker(copy, second);
        Worker outdated = room.worker(edited, room.log)) {
      Client student = room.student("ada");
      long snake = student.submit("snake", Sums.wrongSnake("TailMovesFirst"));
      for (int i = 0; i < 4; i++) {
        student.submit("sum", Sums.program("Slow"));
      }
      outdated.start();
      one.start();
      other.start();
      Client.await(() -> room.count("scheduled_tasks") == 1 && !room.log.isEmpty());
      first.removeIf(line -> line.startsWith("leaving alone"));
      second.removeIf(line -> line.startsWith("leaving alone"));

      assertThat(first).isNotEmpty().doesNotContainAnyElementsOf(second);
      assertThat(second).isNotEmpty();
      assertThat(room.count("submissions WHERE verdict = 'AC'")).isEqualTo(4);
      assertThat(first.size() + second.size()).isEqualTo(4);
      assertThat(room.log).singleElement().asString().startsWith("leaving alone");
      assertThat(student.state(snake)).isEqualTo("queued");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void aStudentWithBothWorkersGivesOneUpForAnother(String kind) throws Exception {
    try (Classroom room =
        new Classroom(open(kind), Classroom.workers(2), Sums.write(folder, 600))) {
      Client hog = room.student("hog");
      Client other = room.student("other");
      long older = hog.submit("sum", Sums.program("Slow"));
      long newer = hog.submit("sum", Sums.program("Slow"));
      Client.await(() -> row(room, older).progress() > 0 && row(room, newer).progress() > 0);

      assertThat(other.verdict(other.submit("sum", "class Broken {"))).isEqualTo("CE");
      assertThat(hog.state(older)).isEqualTo("running");
      assertThat(hog.state(newer)).isNotEqualTo("done");
    }
  }

  @Test
  void whatWaitsForAnEditedProblemIsJudgedOnItsNewTests() throws Exception {
    Client student;
    long id;
    try (Classroom room =
        new Classroom(open("h2"), Classroom.workers(0), Sums.write(folder, 1), "snake")) {
      student = room.student("ada");
      id = student.submit("sum", Sums.program("Sum"));
      student.submit("snake", Sums.wrongSnake("TailMovesFirst"));
    }
    try (Classroom room = new Classroom(open("h2"), Classroom.workers(1), Sums.write(folder, 2))) {
      student.address = room.server.address();
      assertThat(student.result(id).get("passed").asInt()).isEqualTo(3);
      assertThat(room.log.get(0)).startsWith("the problem snake is not served");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void aResultThatCannotBeStoredEndsAsAJudgeError(String kind) throws Exception {
    try (Classroom room = new Classroom(open(kind), Classroom.workers(1), Sums.write(folder, 0))) {
      Client student = room.student("ada");
      Client teacher = room.teacher("kim");
      room.execute("ALTER TABLE results ADD CONSTRAINT broken CHECK (submission_id < 0)");
      long id = student.submit("sum", "class Broken {");
      assertThat(student.verdict(id)).isEqualTo("JE");
      Client.await(() -> room.count("scheduled_tasks") == 0);
      assertThat(room.log)
          .hasSize(3)
          .last()
          .asString()
          .startsWith("submission 1: JE in attempt 3 of 3");
      assertThat(student.get("/submissions/" + id).body())
          .contains("nothing about the solution")
          .doesNotContain("did not take", "withheld");
      assertThat(teacher.get("/submissions/" + id).body())
          .contains("did not take the result", "press Rejudge");
      room.execute("ALTER TABLE results DROP CONSTRAINT broken");
      assertThat(teacher.form("/class/rejudge", "problem", "sum").status()).isEqualTo(303);
      assertThat(student.verdict(id)).isEqualTo("CE");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void oldResultsStandUntilARejudgeReplacesThem(String kind) throws Exception {
    try (Classroom room = new Classroom(open(kind), Classroom.workers(0), Sums.write(folder, 1));
        Worker worker = room.worker(room.catalogue, room.log)) {
      Client student = room.student("ada");
      Client teacher = room.teacher("kim");
      long id = student.submit("sum", "class Broken {");
      room.execute("DELETE FROM scheduled_tasks");
      room.execute("UPDATE submissions SET state = 'done', verdict = 'AC', passed = 2");
      teacher.form("/class/rejudge", "problem", "sum");
      teacher.form("/class/rejudge", "problem", "sum");
      assertThat(room.count("scheduled_tasks")).isEqualTo(1);
      assertThat(student.state(id)).isEqualTo("queued");
      assertThat(student.get("/scoreboard").body())
          .contains("✓ 1", "1 submission is being rejudged");
      assertThat(student.get("/problems").body()).contains("Solved");
      assertThat(student.get("/submissions/" + id).body()).contains("Accepted · being rejudged");
      assertThat(teacher.get("/class/scoreboard.csv").body()).contains("1,ada,1,1");
      assertThat(teacher.get("/class/submissions.csv").body())
          .contains(",passedBeforeFailure,rejudging", ",AC,2,2,", "Z,2,1");
      worker.start();
      assertThat(student.verdict(id)).isEqualTo("CE");
      assertThat(student.get("/scoreboard").body()).doesNotContain("✓ 1", "being rejudged");
    }
  }

  @Test
  void usersStillTakeTurnsAfterARestartWithAnEditedProblem() throws Exception {
    try (Classroom room = new Classroom(open("h2"), Classroom.workers(0), Sums.write(folder, 0))) {
      Client flooder = room.student("flooder");
      for (Client each : List.of(flooder, flooder, flooder, room.student("patient"))) {
        each.submit("sum", "class Broken {");
      }
    }
    try (Classroom room = new Classroom(open("h2"), Classroom.workers(1), Sums.write(folder, 1))) {
      Client.await(() -> room.log.size() == 4);
      assertThat(room.log)
          .map(line -> line.replaceAll("\\D", ""))
          .containsExactly("1", "4", "2", "3");
    }
  }

  @Test
  void aWorkerForOneLanguageLeavesTheOthersAlone() throws Exception {
    Path problem = Sums.write(folder, 0);
    try (Classroom room = new Classroom(open("h2"), Classroom.workers(0), problem);
        Catalogue python = Classroom.catalogueOn(Classroom.ENGINE, "python", problem);
        Worker narrow = room.worker(python, room.log);
        Worker wide = room.worker(room.catalogue, room.log)) {
      Client student = room.student("ada");
      long java = student.submit("sum", Sums.program("Sum"));
      long script = student.trySubmit("sum", "a.py", "print(3)").json().get("id").asLong();
      narrow.start();
      assertThat(student.verdict(script)).isEqualTo("AC");
      assertThat(student.state(java)).isEqualTo("queued");
      wide.start();
      assertThat(student.verdict(java)).isEqualTo("AC");
    }
  }

  @Test
  void theHourThatRepeatsWhenClocksGoBackKeepsItsOrder() throws Exception {
    try (Classroom room = new Classroom(open("h2"), Classroom.workers(0), Sums.write(folder, 0))) {
      room.student("ada").submit("sum", "x");
      room.execute("UPDATE scheduled_tasks SET execution_time = '2025-11-02 01:45:00-04:00'");
      room.database.run(
          tables -> {
            tables.handle().execute("SET TIME ZONE 'America/New_York'");
            assertThat(tables.tasks().awaitedSince(Instant.parse("2025-11-02T01:15:00-04:00")))
                .isEmpty();
            assertThat(tables.tasks().awaitedSince(Instant.parse("2025-11-02T01:15:00-05:00")))
                .hasSize(1);
          });
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2", "postgresql"})
  void aLostDatabaseIsOneLineAndSoIsItsReturn(String kind) throws Exception {
    try (Classroom room = new Classroom(open(kind), Classroom.workers(1), Sums.write(folder, 0))) {
      Client student = room.student("ada");
      if (kind.equals("h2")) {
        // What H2 does to itself when a write fails.
        assertThatThrownBy(() -> room.execute("SHUTDOWN IMMEDIATELY"))
            .isInstanceOf(DatabaseUnavailableException.class);
      } else {
        LocalPostgres.allowConnections(url, false);
        Client.await(() -> !room.log.isEmpty());
        LocalPostgres.allowConnections(url, true);
      }
      Client.await(() -> room.log.size() == 2);
      assertThat(student.verdict(student.submit("sum", "class Broken {"))).isEqualTo("CE");
      assertThat(room.log.get(0)).startsWith("the database cannot be used (");
      assertThat(room.log.get(1)).isEqualTo("the database is back");
    }
  }

  @Test
  void aVersionKeepsItsTestsWhateverHappensToItsFolderAndTheScratchFolder() throws Exception {
    Path problem = Sums.write(folder, 0);
    Files.writeString(problem.resolve("problem.en.md"), "Add them. ![](img/plus.png)");
    Files.writeString(Files.createDirectory(problem.resolve("img")).resolve("plus.png"), "a plus");
    try (Engine engine = Engine.open(true);
        Classroom room =
            new Classroom(
                open("h2"), Classroom.workers(1), Classroom.catalogueOn(engine, null, problem))) {
      Client student = room.student("ada");
      Files.writeString(problem.resolve("sample/1.ans"), "4\n");
      assertThat(student.verdict(student.submit("sum", Sums.program("Sum")))).isEqualTo("AC");
      Scratch.delete(problem);
      Scratch.delete(engine.workspace().scratch().newPath("any").getParent());

      assertThat(student.verdict(student.submit("sum", Sums.program("Sum") + "// anew")))
          .isEqualTo("AC");
      assertThat(student.get("/problems/sum").body()).contains("Add them.", "<code>3");
      assertThat(student.get("/problems/sum/figures/img/plus.png").body()).isEqualTo("a plus");
    }
  }

  @Test
  void withoutItsDatabaseTheServerSaysSo() throws Exception {
    try (Classroom room = new Classroom(open("h2"), Classroom.workers(0), Sums.write(folder, 0))) {
      Client student = room.student("ada");
      room.database.close();

      assertThat(student.get("/health").status()).isEqualTo(503);
      assertThat(student.head("/health").status()).isEqualTo(503);
      assertThat(student.get("/submissions").body()).contains("The database does not answer");
      assertThat(student.trySubmit("sum", "Main.java", "x").status()).isEqualTo(503);
    }
  }

  @Test
  void aDatabaseThatRefusesUsIsOneLineWithoutThePassword() throws Exception {
    String database = LocalPostgres.newDatabase();
    for (String wrong :
        List.of("?user=judge&password=hunter2", "?user=judge;password=hunter2&password=x")) {
      assertThatThrownBy(() -> Database.at(new Postgres(database + wrong, null, null)))
          .hasMessageContaining("password authentication failed")
          .hasMessageNotContainingAny("hunter2", "\n");
    }
  }
}
