package dev.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.model.CompileError;
import dev.judge.model.Limits;
import dev.judge.model.OutputLimit;
import dev.judge.model.Size;
import dev.judge.model.SubmissionResult;
import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JunitXmlTest {
  private static final SubmissionResult.Setting SETTING =
      new SubmissionResult.Setting(
          "snake",
          "뱀.java",
          "java",
          "java",
          new Limits(Duration.ofSeconds(1), Size.ofMegabytes(1), OutputLimit.DEFAULT),
          true,
          1);

  @TempDir Path folder;

  @Test
  void everySuiteAndTheWholeHaveTheirCounts() throws Exception {
    try (JunitXml xml = JunitXml.create(folder.resolve("report.xml"), UiLanguage.EN)) {
      for (int i = 0; i < 1000; i++) {
        xml.add(
            "many",
            JunitCase.of("case " + i, List.of(JunitCase.Status.values()).get(i % 4), Message.NONE));
      }
      xml.addCase(SubmissionResult.notJudged(SETTING, 3, Message.verbatim("no JDK")));
      xml.addSuite(
          SubmissionResult.notCompiled(
              SETTING, 3, List.of(CompileError.of(Message.verbatim("no main")))));
      xml.finish();
    }

    assertThat(counts("/testsuites")).isEqualTo("1002 251 251 250");
    assertThat(counts("//testsuite[1]")).isEqualTo("1000 250 250 250");
    assertThat(counts("//testsuite[2]")).isEqualTo("1 0 1 0");
    assertThat(counts("//testsuite[3]")).isEqualTo("1 1 0 0");
    assertThat(read("count(//testcase)")).isEqualTo("1002");
    assertThat(read("//testsuite[2]/testcase[@name='뱀.java']/error/@type")).isEqualTo("JE");
  }

  @Test
  void noCharacterBreaksTheDocument() throws Exception {
    StringBuilder every = new StringBuilder("]]>😀");
    IntStream.rangeClosed(0, 0xffff).forEach(c -> every.append((char) c));
    String text = every.toString();
    try (JunitXml xml = JunitXml.create(folder.resolve("report.xml"), UiLanguage.EN)) {
      xml.add(
          text,
          new JunitCase(
              text,
              Duration.ZERO,
              JunitCase.Status.FAILED,
              text,
              Message.verbatim(text),
              Message.verbatim(text)));
      xml.finish();
    }

    assertThat(read("//failure")).startsWith("]]>😀\\x00\\x01");
  }

  @Test
  void aRunThatBrokeOffIsAnError() throws Exception {
    JunitXml.create(folder.resolve("report.xml"), UiLanguage.EN).close();

    assertThat(counts("/testsuites")).isEqualTo("1 0 1 0");
  }

  private String counts(String element) throws Exception {
    return read(
        "concat(X/@tests, ' ', X/@failures, ' ', X/@errors, ' ', X/@skipped)"
            .replace("X", element));
  }

  private String read(String xpath) throws Exception {
    return XPathFactory.newDefaultInstance()
        .newXPath()
        .evaluate(
            xpath,
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("report.xml").toFile()));
  }
}
