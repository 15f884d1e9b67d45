package dev.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The zip that is shipped, run as a process by its own script. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class PackageIT {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  @TempDir static Path installed;
  private static Path link;

  @TempDir Path work;
  @TempDir Path temporary;
  private final Map<String, String> environment = new HashMap<>(Map.of("LANG", "C"));
  private final Set<ProcessHandle> started = new HashSet<>();
  private long peakKilobytes;
  private Process judge;

  @BeforeAll
  static void unpack() throws Exception {
    Path home = installed.resolve("my programs");
    String zip = System.getProperty("judge.zip");
    assertThat(new ProcessBuilder("unzip", "-q", zip, "-d", home.toString()).start().waitFor())
        .isZero();
    assertThat(home.resolve("bin/judge.bat")).exists();
    link = Files.createSymbolicLink(installed.resolve("judge"), Path.of("my programs/bin/judge"));
    // The first start makes the class-data archive, which every test would otherwise make at once.
    ProcessBuilder first =
        new ProcessBuilder(link.toString(), "--version")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    first.environment().put("JAVA_HOME", System.getProperty("java.home"));
    assertThat(first.start().waitFor()).isZero();
  }

  @AfterEach
  void endTheJudge() {
    if (judge != null) {
      judge.destroyForcibly();
    }
  }

  @Test
  void judgesAKoreanFileUnderLangCAndLeavesNothing() throws Exception {
    String name = "나이트의\u3000이동 (1).java";
    Files.copy(installed.resolve("my programs/examples/Knight.java"), work.resolve(name));
    Cli.Reply reply = run("submit", "knight", name);
    assertThat(reply.out()).contains("knight - " + name, "ACCEPTED (AC)");
    assertThat(reply.exitCode()).isZero();
    assertThat(started).isNotEmpty();
    assertNothingIsLeft();
  }

  @Test
  void runsAKoreanClassUnderLangC() throws Exception {
    assertThat(run("submit", Sum.FOLDER, Sum.program("saved/Korean")).out()).contains("(AC)");
  }

  @Test
  void theLargestInputsOfAShapeFitInTheJudgesHeap() throws Exception {
    Files.writeString(work.resolve("1.in"), "1000000\n" + "7 ".repeat(999_999) + "7\n");
    Files.writeString(work.resolve("1.ans"), "1000000\n");
    Files.writeString(work.resolve("shape.txt"), "n: 1000000..1000000\na[n]: 0..10^9\n");
    Files.writeString(work.resolve("right.py"), "print(input())\n");
    Files.writeString(work.resolve("wrong.py"), "print(0)\n");
    Cli.Reply made = run("generate", ".", "--size", "large");
    assertThat(made.exitCode()).as(made.err()).isZero();
    assertThat(made.out().split("\\s", -1)).hasSize(1_000_002);
    Cli.Reply judged = run("submit", ".", "wrong.py", "--reference", "right.py", "--json");
    assertThat(judged.json().get("verdict").asText()).isEqualTo("WA");
    assertThat(judged.json().get("notes").toString()).contains("too many to take apart");
  }

  @Test
  void knowsItsVersion() throws Exception {
    assertThat(run("--version").out()).matches("judge \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void ctrlCPrintsNothingAndLeavesNothing() throws Exception {
    startAnEndlessRun();
    new ProcessBuilder("sh", "-c", "kill -INT " + judge.pid()).start().waitFor();
    assertThat(finish()).isEqualTo(new Cli.Reply(130, "", ""));
    assertNothingIsLeft();
  }

  @Test
  void aKilledJudgeLeavesNoProcessAndTheNextClearsItsFiles() throws Exception {
    startAnEndlessRun();
    judge.destroyForcibly().waitFor();
    Instant killed = Instant.now();
    await("the runs to end", () -> started.stream().noneMatch(PackageIT::isRunning));
    assertThat(Instant.now()).as("left alone, it sleeps 30 s").isBefore(killed.plusSeconds(20));
    assertThat(temporary).isNotEmptyDirectory();
    assertThat(run("submit", Sum.FOLDER, rightPython()).exitCode()).isZero();
    assertNothingIsLeft();
  }

  @ParameterizedTest
  @CsvSource({"EndlessOutput, OLE, on", "EndlessStderr, TLE, on", "EndlessStderr, TLE, off"})
  void staysSmallWhateverIsPrinted(String program, String verdict, String launcher)
      throws Exception {
    environment.put("JUDGE_LAUNCHER", launcher);
    Cli.Reply reply =
        run("submit", Sum.FOLDER, Sum.program("limits/" + program), "--time-limit", 1, "--json");
    assertThat(reply.json().get("verdict").asText()).isEqualTo(verdict);
    assertThat(peakKilobytes).isBetween(10L << 10, 300L << 10);
    assertNothingIsLeft();
  }

  @Test
  void withoutTheLauncherItSaysOnceThatThereIsNoIsolation() throws Exception {
    environment.put("JUDGE_LAUNCHER", "off");
    Cli.Reply reply = run("submit", Sum.FOLDER, rightPython(), "--json");
    assertThat(reply.err()).startsWith("judge: no isolation: JUDGE_LAUNCHER").hasLineCount(1);
    assertThat(reply.json().get("sandbox").asText()).isEqualTo("none");
    assertThat(reply.exitCode()).isZero();
  }

  @Test
  void aRuntimeWithoutACompilerIsTheJudgesError() throws Exception {
    environment.put("JUDGE_JAVA_OPTIONS", "--limit-modules java.se,jdk.zipfs,jdk.charsets");
    Cli.Reply reply = run("submit", Sum.FOLDER, Sum.program("verdicts/Right"), "--json");
    assertThat(reply.json().get("verdict").asText()).isEqualTo("JE");
    assertThat(reply.err()).contains("has no compiler; install a JDK");
    assertThat(reply.exitCode()).isEqualTo(3);
    Cli.Reply doctor = run("doctor");
    assertThat(doctor.out()).contains("x java", "install a JDK", "cannot be judged here");
    assertThat(doctor.exitCode()).isEqualTo(3);
  }

  private Path rightPython() throws IOException {
    return Files.writeString(work.resolve("three.py"), "print(3)\n");
  }

  private void startAnEndlessRun() throws Exception {
    assumeTrue(SharedJudge.ENGINE.workspace().sandbox().isolates(), "needs isolation");
    start("submit", Sum.FOLDER, Sum.program("limits/Sleep"), "--time-limit", 60, "--fresh");
    await("the solution to start", () -> started.stream().anyMatch(PackageIT::isASolution));
  }

  private Cli.Reply run(Object... arguments) throws Exception {
    start(arguments);
    return finish();
  }

  private void start(Object... arguments) throws IOException {
    // A build that runs in the background would pass on that Ctrl-C is ignored.
    List<String> command = new ArrayList<>(List.of("env", "--default-signal=INT", link.toString()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(work.toFile())
            .redirectOutput(work.resolve("out").toFile())
            .redirectError(work.resolve("err").toFile());
    builder.environment().keySet().retainAll(Set.of("PATH", "JUDGE_CACHE"));
    builder.environment().putAll(environment);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("TMPDIR", temporary.toString());
    judge = builder.start();
  }

  private Cli.Reply finish() throws Exception {
    await("the judge to end", () -> !judge.isAlive());
    return new Cli.Reply(
        judge.exitValue(),
        Files.readString(work.resolve("out")),
        Files.readString(work.resolve("err")));
  }

  /** Meanwhile notes the judge's processes and its memory. */
  private void await(String what, BooleanSupplier done) throws InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!done.getAsBoolean()) {
      if (Instant.now().isAfter(deadline)) {
        fail("gave up waiting for " + what);
      }
      if (judge.isAlive()) {
        judge.descendants().forEach(started::add);
        Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)").matcher(proc(judge.pid(), "status"));
        peakKilobytes = peak.find() ? Long.parseLong(peak.group(1)) : peakKilobytes;
      }
      Thread.sleep(25);
    }
  }

  private void assertNothingIsLeft() {
    assertThat(started).noneMatch(PackageIT::isRunning);
    assertThat(temporary).isEmptyDirectory();
  }

  private static boolean isASolution(ProcessHandle process) {
    return proc(process.pid(), "cmdline").contains("FreshMain");
  }

  /** A dead process that nobody has collected yet has no command line. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && !proc(process.pid(), "cmdline").isEmpty();
  }

  private static String proc(long pid, String file) {
    try {
      return new String(Files.readAllBytes(Path.of("/proc/" + pid, file)), UTF_8);
    } catch (IOException ended) {
      return "";
    }
  }
}
