package dev.judge.cli.classwork;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.judge.files.FileNames;
import dev.judge.files.PendingFile;
import dev.judge.model.BadInputException;
import dev.judge.model.Content;
import dev.judge.text.SavedText;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/** A text file of {@code grade}. It replaces an earlier one only once it is whole. */
public final class OutputFile implements AutoCloseable {
  private final Path file;
  private final PendingFile pending;
  private final Writer out;

  /**
   * Opens it at once, so that trouble shows before any judging. A file that exists must have the
   * extension, or begin as an earlier output does, so that a slip cannot cost a student's work.
   */
  public OutputFile(Path file, String extension, String beginning) {
    this.file = file;
    try {
      if (Files.isRegularFile(file) && !FileNames.hasExtension(FileNames.name(file), extension)) {
        String head = SavedText.decode(Content.of(file).head(64));
        if (!head.isEmpty() && !head.startsWith(beginning)) {
          throw BadInputException.of("classwork.notReplaced", file, extension);
        }
      }
      Files.createDirectories(
          Objects.requireNonNullElse(FeedbackFolder.real(file).getParent(), file));
      pending = PendingFile.open(file);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
    out = new OutputStreamWriter(pending.stream(), UTF_8);
  }

  /** What goes on writing to it, such as a CSV printer. */
  <T> T open(IOFunction<Writer, T> printer) {
    try {
      return printer.apply(out);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  public void write(IOConsumer<Writer> text) {
    try {
      text.accept(out);
      out.flush();
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  public void finish() {
    try {
      out.flush();
      PendingFile.commit(pending);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  @Override
  public void close() {
    try {
      pending.close();
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  private BadInputException cannotWrite(IOException cause) {
    return BadInputException.io(cause, "io.write", file);
  }
}
