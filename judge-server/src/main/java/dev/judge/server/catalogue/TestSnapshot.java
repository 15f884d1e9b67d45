package dev.judge.server.catalogue;

import dev.judge.files.CleanText;
import dev.judge.files.cache.Scratch;
import dev.judge.judging.jury.Jury;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.TestCase;
import dev.judge.problem.Problem;
import dev.judge.problem.TestPlan;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * A private copy of tests, so that a version's tests stay as they were when it got its name. They
 * stand in one open file that has no name any more, which nobody can edit or clean away.
 */
final class TestSnapshot implements AutoCloseable {
  // Not a channel, which one interrupted reader would close for all.
  private final RandomAccessFile file;

  private final Scratch scratch;

  TestSnapshot(Scratch scratch) {
    this.scratch = scratch;
    try {
      File path = scratch.newPath("tests").toFile();
      file = new RandomAccessFile(path, "rw");
      boolean unused = path.delete(); // Windows refuses; there it goes with the scratch folder.
    } catch (IOException e) {
      throw JudgeException.io(e, "server.cannotCopyTests");
    }
  }

  /** The tests that were still to be made are stored ones in the copy. */
  Problem of(Jury jury, String id) {
    Problem problem = jury.problem();
    TestPlan plan = problem.jury().plan();
    List<TestCase> copies =
        jury.tests().stream()
            .map(
                test ->
                    new TestCase(
                        test.name(), copy(test.input()), copy(test.answer()), test.origin()))
            .toList();
    return new Problem(
        id,
        problem.aliases(),
        problem.title(),
        problem.folder(),
        problem.bundled(),
        problem.limits(),
        problem.allowances(),
        problem.checkRule(),
        problem.standard(),
        copies,
        problem.scoring(),
        problem.randomTests(),
        problem.jury().withPlan(new TestPlan(List.of(), plan.generators(), plan.standIns())),
        new KeptText(problem.text(), this::copy, scratch),
        problem.hints(),
        problem.selfTests(),
        problem.notices());
  }

  private synchronized Content copy(Content content) {
    if (content instanceof CleanText clean) {
      return new CleanText(copy(clean.raw()));
    }

    try (InputStream in = content.open()) {
      long start = file.length();
      file.seek(start);
      return new Copy(start, in.transferTo(Channels.newOutputStream(file.getChannel())));
    } catch (IOException e) {
      throw JudgeException.io(e, "server.cannotCopyTests");
    }
  }

  private synchronized int readAt(long position, byte[] target, int offset, int length)
      throws IOException {
    file.seek(position);
    return file.read(target, offset, length);
  }

  private final class Copy implements Content {
    private final long start;
    private final long size;

    Copy(long start, long size) {
      this.start = start;
      this.size = size;
    }

    @Override
    public long size() {
      return size;
    }

    @Override
    public InputStream open() {
      return new InputStream() {
        private long done;

        @Override
        public int read() throws IOException {
          byte[] one = new byte[1];
          return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
          if (done == size && length > 0) {
            return -1;
          }
          int count = readAt(start + done, target, offset, (int) Math.min(length, size - done));
          done += count;
          return count;
        }
      };
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(file);
  }
}
