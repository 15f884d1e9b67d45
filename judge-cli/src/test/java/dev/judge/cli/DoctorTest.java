package dev.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.judge.doctor.Doctor;
import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.Engine;
import dev.judge.language.Workspace;
import dev.judge.model.JudgeException;
import dev.judge.sandbox.Sandbox;
import dev.judge.sandbox.Sandboxes;
import dev.judge.text.Message;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class DoctorTest {
  @Test
  void triesJavaTheSandboxAndTheFolders() {
    Cli.Reply reply = Cli.in(Cli.ROOT).run("doctor", "--json");
    assertThat(reply.exitCode()).as(reply.out()).isZero();
    JsonNode document = reply.json();
    assertThat(document.get("ok").booleanValue()).isTrue();
    assertThat(document.findValuesAsText("name")).contains("java", "sandbox", "cache", "temporary");
    assertThat(document.at("/checks/0/message").asText())
        .contains(System.getProperty("java.version"), "compiled and ran");
    assumeTrue(SharedJudge.ENGINE.workspace().sandbox().isolates(), "needs isolation");
    assertThat(reply.out()).contains("a test program was refused a file");
  }

  @Test
  void aSandboxThatOnlyClaimsToIsolateIsFoundOut() throws IOException {
    Scratch scratch = Scratch.open();
    Sandbox portable = Sandboxes.portable(scratch);
    Sandbox boastful =
        (Sandbox)
            java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Sandbox.class},
                (proxy, method, arguments) ->
                    method.getName().equals("isolates")
                        ? true
                        : method.invoke(portable, arguments));
    try (Engine engine = new Engine(new Workspace(boastful, Cache.open(scratch), scratch))) {
      assertThat(Doctor.examine(() -> engine))
          .noneMatch(Doctor.Finding::fatal)
          .filteredOn(finding -> finding.name().equals("sandbox"))
          .singleElement()
          .matches(
              finding -> !finding.ok() && finding.message().english().contains("was not refused"));
    }
  }

  @Test
  void anEngineThatCannotOpenIsAFatalFinding() {
    assertThat(
            Doctor.examine(
                () -> {
                  throw new JudgeException(Message.verbatim("set TMPDIR"));
                }))
        .containsExactly(
            new Doctor.Finding("temporary", false, true, Message.verbatim("set TMPDIR")));
  }
}
