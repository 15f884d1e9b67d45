package dev.judge.server.catalogue;

import dev.judge.files.UserPaths;
import dev.judge.files.cache.Scratch;
import dev.judge.text.Message;
import dev.judge.text.UiLanguage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;

/** A problem's zip in a temporary folder. It bears the problem's id, which is the default title. */
record ProblemZip(Path folder, Path file) implements AutoCloseable {
  static ProblemZip write(Catalogue catalogue, String id, IOConsumer<OutputStream> content)
      throws IOException {
    Path folder = catalogue.engine().workspace().scratch().newFolder("upload");
    try {
      ProblemZip zip = new ProblemZip(folder, UserPaths.resolve(folder, id + ".zip"));
      try (OutputStream out = Files.newOutputStream(zip.file())) {
        content.accept(out);
      }
      return zip;
    } catch (IOException | RuntimeException e) {
      Scratch.delete(folder);
      throw e;
    }
  }

  String hash() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return DigestUtils.sha256Hex(in).substring(0, 32);
    }
  }

  /** The temporary folder means nothing to the teacher who reads the message. */
  Message withoutFolder(Message message) {
    String prefix = folder + folder.getFileSystem().getSeparator();
    return Message.translated(
        message.in(UiLanguage.EN).replace(prefix, ""),
        message.in(UiLanguage.KO).replace(prefix, ""));
  }

  @Override
  public void close() {
    Scratch.delete(folder);
  }
}
