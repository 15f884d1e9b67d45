package dev.judge.language.java;

import static java.util.Objects.requireNonNull;

import dev.judge.files.cache.Cache;
import dev.judge.files.cache.Checksum;
import dev.judge.files.cache.Digest;
import dev.judge.files.cache.KeptFiles;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.model.Content;
import dev.judge.model.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The classes of a source, kept under the digest of the source, the compiler and the release. */
final class KeptClasses {
  private KeptClasses() {}

  static Javac.Reply compile(Cache cache, Javac javac, Source source, int release) {
    Digest digest = new Digest().add(source).add(Runtime.version(), release);
    try {
      // The guest decides whether a program sees identity hashes.
      digest.add(Checksum.of(requireNonNull(KeptClasses.class.getResource("guest.jar"))));
    } catch (IOException e) {
      return javac.compile(source, release);
    }
    KeptFiles kept = new KeptFiles(cache, digest.name("classes"));
    return kept.find()
        .map(files -> read(files, source))
        .orElseGet(() -> keep(javac.compile(source, release), source, kept));
  }

  /** Each class is named by three words: that flag, the number of its file, and its own name. */
  private static Javac.Reply keep(Javac.Reply reply, Source source, KeptFiles kept) {
    if (reply.errors().isEmpty()) {
      Map<String, byte[]> files = new LinkedHashMap<>();
      for (CompiledClass each : reply.classes()) {
        files.put(
            reply.seesIdentityHashes()
                + " "
                + source.files().indexOf(each.file())
                + " "
                + each.name(),
            each.bytes());
      }
      kept.keep(files);
    }
    return reply;
  }

  private static Javac.Reply read(Map<String, byte[]> files, Source source) {
    List<CompiledClass> classes = new ArrayList<>();
    boolean seesIdentityHashes = false;
    for (Map.Entry<String, byte[]> each : files.entrySet()) {
      String[] words = each.getKey().split(" ", 3);
      int file = Integer.parseInt(words[1]);
      seesIdentityHashes = Boolean.parseBoolean(words[0]);
      classes.add(
          new CompiledClass(
              words[2], source.files().get(file), file == 0, Content.of(each.getValue())));
    }
    return new Javac.Reply(List.of(), classes, seesIdentityHashes);
  }
}
