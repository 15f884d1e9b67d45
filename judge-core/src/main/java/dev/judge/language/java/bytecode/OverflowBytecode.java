package dev.judge.language.java.bytecode;

import dev.judge.guest.Overflows;
import dev.judge.model.Source;
import dev.judge.model.SourceLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites a solution so that its integer arithmetic goes through {@link Overflows}. */
public final class OverflowBytecode {
  private static final String OVERFLOWS = Overflows.class.getName().replace('.', '/');

  private record Site(Source.Part file, int line) {}

  private final List<Site> sites = new ArrayList<>();
  private final Map<String, byte[]> rewritten = new LinkedHashMap<>();
  private final @Nullable SourceLine saturated;

  /** Overflows on the line {@code saturated}, if there is one, give the nearest value that fits. */
  public OverflowBytecode(List<CompiledClass> classes, @Nullable SourceLine saturated) {
    this.saturated = saturated;
    for (CompiledClass each : classes) {
      ClassReader reader = new ClassReader(each.bytes());
      ClassWriter writer = new ClassWriter(reader, 0);
      reader.accept(
          new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
              MethodVisitor method =
                  super.visitMethod(access, name, descriptor, signature, exceptions);
              return name.equals("hashCode") ? method : new Arithmetic(method, each.file());
            }
          },
          0);
      rewritten.put(each.name(), writer.toByteArray());
    }
  }

  public Map<String, byte[]> classes() {
    return rewritten;
  }

  /** The line for which a site's number stands. */
  public Optional<SourceLine> place(int site) {
    return site < sites.size()
        ? Optional.of(SourceLine.in(sites.get(site).file(), sites.get(site).line()))
        : Optional.empty();
  }

  private final class Arithmetic extends MethodVisitor {
    private final Source.Part file;
    private int line;

    Arithmetic(MethodVisitor writer, Source.Part file) {
      super(Opcodes.ASM9, writer);
      this.file = file;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitInsn(int opcode) {
      switch (opcode) {
        case Opcodes.IADD -> call("add", "(III)I");
        case Opcodes.ISUB -> call("subtract", "(III)I");
        case Opcodes.IMUL -> call("multiply", "(III)I");
        case Opcodes.LADD -> call("add", "(JJI)J");
        case Opcodes.LSUB -> call("subtract", "(JJI)J");
        case Opcodes.LMUL -> call("multiply", "(JJI)J");
        case Opcodes.L2I -> call("narrow", "(JI)I");
        default -> super.visitInsn(opcode);
      }
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
      super.visitVarInsn(Opcodes.ILOAD, variable);
      super.visitIntInsn(Opcodes.SIPUSH, increment);
      call("add", "(III)I");
      super.visitVarInsn(Opcodes.ISTORE, variable);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + 3, maxLocals);
    }

    private void call(String method, String descriptor) {
      super.visitIntInsn(Opcodes.SIPUSH, site());
      super.visitMethodInsn(Opcodes.INVOKESTATIC, OVERFLOWS, method, descriptor, false);
    }

    private int site() {
      if (saturated != null && saturated.line() == line && saturated.file().equals(file.name())) {
        return -1;
      }
      if (sites.size() == Overflows.SITES) {
        throw new IllegalStateException("too much arithmetic");
      }
      sites.add(new Site(file, line));
      return sites.size() - 1;
    }
  }
}
