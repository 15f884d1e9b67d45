package dev.judge.cli.classwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.judge.report.JunitXml;
import dev.judge.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A grading that breaks off leaves the results of the earlier one. */
class UnfinishedGradingTest {
  @Test
  void aSheetReplacesTheEarlierOneOnlyWhenItIsFinished(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("grades.csv"), "earlier");
    new GradeSheet(file, UiLanguage.EN, List.of()).close();
    assertThat(file).hasContent("earlier");
    try (GradeSheet sheet = new GradeSheet(file, UiLanguage.EN, List.of())) {
      sheet.finish();
    }
    assertThat(Files.readString(file)).contains("file,verdict,");
    assertThat(folder.toFile().list()).containsExactly("grades.csv");
  }

  @Test
  void aReportLeavesTheEarlierOneWhileItIsOpen(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("report.xml"), "<earlier/>");
    try (JunitXml report = JunitXml.create(file, UiLanguage.EN)) {
      assertThat(file).hasContent("<earlier/>");
      report.finish();
    }
    assertThat(Files.readString(file)).contains("<testsuites");
  }
}
