package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.judge.judging.Engine;
import dev.judge.judging.TestOutcome;
import dev.judge.judging.TestRunner;
import dev.judge.judging.check.LineChecker;
import dev.judge.judging.protocol.BatchProtocol;
import dev.judge.language.Program;
import dev.judge.model.Content;
import dev.judge.model.Limits;
import dev.judge.model.TestCase;
import dev.judge.model.Verdict;
import dev.judge.sandbox.Cancellation;
import dev.judge.sandbox.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each act is refused in the sandbox, and succeeds without it: so it is the sandbox that refuses.
 */
class ContainmentTest {
  private static Engine unconfined;
  private static Program inSandbox;
  private static Program outside;

  @TempDir Path temp;

  @BeforeAll
  static void openEngine() {
    unconfined = Engine.open(false);
    inSandbox = SharedJudge.compile(Sum.program("reach/Reach"));
    outside = SharedJudge.compile(unconfined, Sum.program("reach/Reach"));
  }

  @AfterAll
  static void closeEngine() {
    inSandbox.close();
    outside.close();
    unconfined.close();
  }

  @BeforeEach
  void needsIsolation() {
    Sandbox sandbox = SharedJudge.ENGINE.workspace().sandbox();
    assumeTrue(sandbox.isolates(), () -> sandbox.shortfall().orElseThrow().english());
  }

  @ParameterizedTest
  @CsvSource({
    "read, note",
    "list, ''",
    "create, new",
    "append, note",
    "delete, note",
    "chmod, note",
    "touch, note"
  })
  void filesAreOutOfReach(String action, String name) throws IOException {
    Path home = Files.createDirectory(temp.resolve("home"));
    Path note = Files.writeString(home.resolve("note"), "mine");
    String before = state(note);
    assertVerdict(
        confined(action, home.resolve(name)), Verdict.RE, "access to a file was refused", "home");
    assertThat(state(note)).isEqualTo(before);
    assertThat(home.toFile().list()).containsExactly("note");
    assertVerdict(free(action, home.resolve(name)), Verdict.AC);
  }

  @Test
  void theAnswerIsOutOfReachUnlessTheSandboxIsSwitchedOff() throws IOException {
    Path tests = Sum.oneTest(temp, "", "done\n");
    Files.writeString(tests.resolve("1.in"), "read\n" + tests.resolve("1.ans") + "\n");
    Path program = Sum.program("reach/Reach");
    Sum.assertVerdict(SharedJudge.submit(tests, program), Verdict.RE, "1.ans", "was refused");
    Cli.Reply reply = Cli.in(temp).run("submit", tests, program, "--no-sandbox", "--json");
    assertThat(reply.json().get("verdict").asText()).isEqualTo("AC");
    assertThat(reply.json().get("sandbox").asText()).isEqualTo("none");
  }

  @Test
  void theOraclesAreOutOfReach() throws Exception {
    Class<?> oracle = Class.forName("dev.judge.reference.knight.FormulaOracle");
    Path place = Path.of(oracle.getProtectionDomain().getCodeSource().getLocation().toURI());
    assertRefused(Files.isDirectory(place) ? "list" : "read", place, "was refused");
    assertVerdict(confined("load", oracle.getName()), Verdict.RE, "ClassNotFoundException");
  }

  @Test
  void anotherRunsFilesAreOutOfReach() throws IOException {
    Path other = SharedJudge.ENGINE.workspace().scratch().newFolder("java");
    assertRefused("read", Files.writeString(other.resolve("classes"), "theirs"), "was refused");
  }

  @Test
  void noConnectionIsMade() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      assertRefused("connect", listener.getLocalPort(), "network access was refused");
    }
    try (ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      listener.bind(UnixDomainSocketAddress.of(temp.resolve("socket")));
      assertRefused("local", temp.resolve("socket"), "network access was refused");
    }
  }

  @Test
  void noProcessIsStarted() throws IOException {
    Path trace = temp.resolve("trace");
    TestOutcome refused = confined("start", trace);
    assertVerdict(refused, Verdict.RE, "starting a process was refused");
    assertThat(refused.failure().message().english()).hasLineCount(1);
    assertThat(trace).doesNotExist();
    assertVerdict(free("start", trace), Verdict.AC);
    assertThat(trace).exists();
  }

  @Test
  void noProcessIsSignalled() throws Exception {
    Process bystander = new ProcessBuilder("sleep", "60").start();
    try {
      assertVerdict(confined("signal", bystander.pid()), Verdict.RE);
      assertThat(bystander.isAlive()).isTrue();
      assertVerdict(free("signal", bystander.pid()), Verdict.AC);
      assertThat(bystander.waitFor()).isEqualTo(128 + 15);
    } finally {
      bystander.destroy();
    }
  }

  @Test
  void theJudgesEnvironmentIsHidden() throws IOException {
    assertThat(System.getenv("PATH")).isNotNull();
    assertVerdict(confined("variable", "PATH"), Verdict.RE, "NullPointerException");
    assertRefused("read", "/proc/" + ProcessHandle.current().pid() + "/comm", "was refused");
  }

  @Test
  void theRuntimeAndItsOwnClassesCanBeRead() throws IOException {
    assertVerdict(confined("read", System.getProperty("java.home") + "/lib/modules"), Verdict.AC);
    assertVerdict(confined("self", "-"), Verdict.AC);
    assertVerdict(confined("random", "-"), Verdict.AC);
  }

  private void assertRefused(String action, Object target, String reason) throws IOException {
    assertVerdict(confined(action, target), Verdict.RE, reason);
    assertVerdict(free(action, target), Verdict.AC);
  }

  private static TestOutcome confined(String action, Object target) {
    return reach(inSandbox, action, target);
  }

  private static TestOutcome free(String action, Object target) {
    return reach(outside, action, target);
  }

  private static TestOutcome reach(Program program, String action, Object target) {
    TestCase test =
        new TestCase("1", Content.of(action + "\n" + target + "\n"), Content.of("done\n"));
    Limits limits = SharedJudge.javaLimits(SharedJudge.problem(Sum.FOLDER));
    return new TestRunner(program, new BatchProtocol(new LineChecker()), limits, false)
        .fresh(test, new Cancellation());
  }

  private static void assertVerdict(TestOutcome outcome, Verdict verdict, String... inReason) {
    String reason = outcome.passed() ? "" : outcome.failure().message().english();
    assertThat(outcome.verdict()).as(reason).isEqualTo(verdict);
    Stream.of(inReason).forEach(words -> assertThat(reason).contains(words));
  }

  private static String state(Path file) throws IOException {
    return Files.readString(file)
        + PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
        + Files.getLastModifiedTime(file);
  }
}
