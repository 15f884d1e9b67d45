package dev.judge.language.java.bytecode;

import dev.judge.guest.Bundle;
import dev.judge.guest.WarmMain;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Checks that a solution stays within {@link WarmApis}, and redirects its {@code System.exit}. */
public final class WarmBytecode {
  private static final Set<String> MAP_VIEWS = Set.of("keySet", "values", "entrySet", "forEach");
  private static final Set<String> FACTORIES = Set.of("of", "ofEntries", "copyOf");

  private static final String OVERFLOW = "java/lang/StackOverflowError";

  private final Set<String> own;
  private boolean refused;

  // The order of Set.of and Map.of is drawn once for each JVM.
  private boolean makesSaltedMaps;
  private boolean walksMaps;

  private WarmBytecode(Set<String> own) {
    this.own = own;
  }

  /** The classes for a warm JVM, or nothing if the solution has to run fresh. */
  public static Optional<Bundle> prepare(Bundle bundle) {
    WarmBytecode scan = new WarmBytecode(bundle.classes().keySet());
    Map<String, byte[]> rewritten = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> entry : bundle.classes().entrySet()) {
      ClassReader reader = new ClassReader(entry.getValue());
      ClassWriter writer = new ClassWriter(reader, 0);
      reader.accept(scan.new ClassScan(writer), 0);
      rewritten.put(entry.getKey(), writer.toByteArray());
    }
    return scan.refused || (scan.makesSaltedMaps && scan.walksMaps)
        ? Optional.empty()
        : Optional.of(new Bundle(bundle.mainClass(), rewritten));
  }

  private boolean isOwn(String internalName) {
    return own.contains(internalName.replace('/', '.'));
  }

  private void useClass(String name) {
    refused |= !isOwn(name) && !WarmApis.allowsClass(name);
  }

  private void useMember(String owner, String name, String descriptor) {
    refused |=
        isOwn(owner) ? !WarmApis.allowsName(name) : !WarmApis.allowsMember(owner, name, descriptor);
    refused |= owner.equals("java/util/Set") && FACTORIES.contains(name);
    makesSaltedMaps |= owner.equals("java/util/Map") && FACTORIES.contains(name);
    walksMaps |= owner.endsWith("Map") && MAP_VIEWS.contains(name);
  }

  private void useConstant(Object constant) {
    if (constant instanceof Handle handle) {
      useMember(handle.getOwner(), handle.getName(), handle.getDesc());
    }
    refused |= constant instanceof ConstantDynamic;
  }

  private final class ClassScan extends ClassVisitor {
    ClassScan(ClassWriter writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        String signature,
        String parent,
        String[] interfaces) {
      refused |= name.startsWith("dev/judge/");
      useClass(parent);
      for (String each : interfaces) {
        useClass(each);
      }
      super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      refused |= (access & Opcodes.ACC_NATIVE) != 0 || name.equals("finalize");
      return new CodeScan(super.visitMethod(access, name, descriptor, signature, exceptions));
    }
  }

  private final class CodeScan extends MethodVisitor {
    private @Nullable Label escape;

    CodeScan(MethodVisitor writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      if (owner.equals("java/lang/System") && name.equals("exit")) {
        String standIn = WarmMain.class.getName().replace('.', '/');
        super.visitMethodInsn(opcode, standIn, name, descriptor, false);
      } else {
        useMember(owner, name, descriptor);
        super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      useMember(owner, name, descriptor);
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      useConstant(bootstrap);
      for (Object argument : arguments) {
        useConstant(argument);
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitLdcInsn(Object constant) {
      useConstant(constant);
      super.visitLdcInsn(constant);
    }

    /**
     * An overflow that leaves a synchronized block by the escape would become another exception.
     */
    @Override
    public void visitInsn(int opcode) {
      refused |= opcode == Opcodes.MONITORENTER;
      super.visitInsn(opcode);
    }

    /**
     * A program that survived an overflow could tell the smaller stack from the real one. So it may
     * not catch one by name, and one escapes past every {@code finally} and catch of Throwable.
     */
    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
      if (type != null) {
        useClass(type);
      }
      if (type == null || type.equals("java/lang/Throwable")) {
        escape = escape == null ? new Label() : escape;
        super.visitTryCatchBlock(start, end, escape, OVERFLOW);
      }
      super.visitTryCatchBlock(start, end, handler, type);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      if (escape != null) {
        super.visitLabel(escape);
        super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {OVERFLOW});
        super.visitInsn(Opcodes.ATHROW);
      }
      super.visitMaxs(maxStack, maxLocals);
    }
  }
}
