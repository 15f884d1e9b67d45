package dev.judge.language.java;

import dev.judge.files.FileNames;
import dev.judge.language.Compilation;
import dev.judge.language.Workspace;
import dev.judge.language.java.bytecode.CompiledClass;
import dev.judge.language.java.bytecode.MainClasses;
import dev.judge.model.Content;
import dev.judge.model.JudgeException;
import dev.judge.model.Source;
import dev.judge.text.Message;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Runs what another language's compiler has made for the JVM, by the rules of Java. */
public final class ForeignClasses {
  private ForeignClasses() {}

  /** The program that starts the judge's own JDK. */
  public static Path java() {
    return Jvm.HOME.resolve("bin").resolve(File.separatorChar == '\\' ? "java.exe" : "java");
  }

  /** All that it reads. */
  public static List<Path> jdk() {
    return JdkFiles.ofJdk();
  }

  /** The classes in {@code jar}, which need {@code library}. The jar is not read again. */
  public static Compilation program(Workspace workspace, Source source, Path jar, Path library) {
    List<CompiledClass> classes = new ArrayList<>();
    try (ZipInputStream in =
        new ZipInputStream(new BufferedInputStream(Files.newInputStream(jar)))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (entry.getName().endsWith(".class")) {
          classes.add(read(source, in.readAllBytes()));
        }
      }
    } catch (IOException e) {
      throw JudgeException.io(e, "io.read", jar);
    }
    Optional<String> main = new MainClasses(classes, Runtime.version().feature()).choose();
    if (main.isEmpty()) {
      return Compilation.Rejected.because(Message.of("language.noMain", source.name()));
    }
    JdkFiles files = new JdkFiles(workspace);
    Jvm jvm = new Jvm(workspace.sandbox(), files, guest -> ClassData.appending(library));
    // Nothing tells whether it looks at identity hashes, but the library keeps it out of warm JVMs.
    return new Compilation.Compiled(
        new JavaProgram(
            workspace,
            jvm,
            new PrestartedJvms(jvm),
            new Javac.Reply(List.of(), classes, false),
            main.get(),
            null));
  }

  /** Inlined code has line numbers past the file's end. Without them, the call's line stands. */
  private static CompiledClass read(Source source, byte[] bytecode) {
    ClassReader reader = new ClassReader(bytecode);
    ClassWriter writer = new ClassWriter(0);
    var visitor =
        new ClassVisitor(Opcodes.ASM9, writer) {
          Source.Part file = source.entry();

          @Override
          public void visitSource(@Nullable String name, @Nullable String debug) {
            file =
                source.files().stream()
                    .filter(each -> FileNames.name(each.name()).equals(name))
                    .findFirst()
                    .orElse(file);
            super.visitSource(name, null);
          }

          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            long lines = file.text().lines().count();
            return new MethodVisitor(
                Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
              @Override
              public void visitLineNumber(int line, Label start) {
                if (line <= lines) {
                  super.visitLineNumber(line, start);
                }
              }
            };
          }
        };
    reader.accept(visitor, 0);
    return new CompiledClass(
        reader.getClassName().replace('/', '.'),
        visitor.file,
        visitor.file.equals(source.entry()),
        Content.of(writer.toByteArray()));
  }
}
