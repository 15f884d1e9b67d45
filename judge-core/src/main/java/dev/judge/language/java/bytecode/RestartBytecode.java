package dev.judge.language.java.bytecode;

import dev.judge.guest.Bundle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Lets a warm JVM keep a solution's classes, and so their compiled code, from run to run. All that
 * a run leaves in them is in static fields. If the main class alone has any, its initialiser
 * becomes {@link Bundle#RESTART}, which first clears them all. That is exact, because the main
 * class is always initialised just before the main method starts. Another class is initialised
 * whenever it is first used, so a solution with statics there is loaded anew for each run.
 */
public final class RestartBytecode extends ClassVisitor {
  private static final String INITIALISE = "judge-initialise";

  /** Clearing many more would not fit in one method. */
  private static final int MOST_STATICS = 10_000;

  private final Set<String> own;
  private final List<Field> statics = new ArrayList<>();
  private String className = "";
  private boolean hasInitialiser;
  private boolean refused;

  private record Field(String name, String descriptor) {}

  private RestartBytecode(Set<String> own, @Nullable ClassWriter writer) {
    super(Opcodes.ASM9, writer);
    this.own = own;
  }

  /** The same bundle if it cannot be restarted. */
  public static Bundle addTo(Bundle bundle) {
    Set<String> own = bundle.classes().keySet();
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> entry : bundle.classes().entrySet()) {
      boolean isMain = entry.getKey().equals(bundle.mainClass());
      ClassReader reader = new ClassReader(entry.getValue());
      ClassWriter writer = isMain ? new ClassWriter(reader, 0) : null;
      RestartBytecode scan = new RestartBytecode(own, writer);
      reader.accept(scan, isMain ? 0 : ClassReader.SKIP_CODE);
      if (isMain
          ? scan.refused || scan.statics.size() > MOST_STATICS
          : scan.hasInitialiser || !scan.statics.isEmpty()) {
        return bundle;
      }
      classes.put(entry.getKey(), writer == null ? entry.getValue() : writer.toByteArray());
    }
    return new Bundle(bundle.mainClass(), classes);
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    className = name;
    // The JDK remembers an enum's constants, and an interface's fields have to be final.
    refused |= (access & (Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE)) != 0;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public FieldVisitor visitField(
      int access, String name, String descriptor, String signature, @Nullable Object constant) {
    if ((access & Opcodes.ACC_STATIC) == 0 || constant != null) {
      return super.visitField(access, name, descriptor, signature, constant);
    }
    statics.add(new Field(name, descriptor));
    return super.visitField(access & ~Opcodes.ACC_FINAL, name, descriptor, signature, null);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    if (!name.equals("<clinit>")) {
      return super.visitMethod(access, name, descriptor, signature, exceptions);
    }
    hasInitialiser = true;
    return new Initialiser(helper(INITIALISE));
  }

  @Override
  public void visitEnd() {
    MethodVisitor code = helper(Bundle.RESTART);
    if (code != null) {
      code.visitCode();
      for (Field field : statics) {
        code.visitInsn(zero(field.descriptor()));
        code.visitFieldInsn(Opcodes.PUTSTATIC, className, field.name(), field.descriptor());
      }
      if (hasInitialiser) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, className, INITIALISE, "()V", false);
      }
      code.visitInsn(Opcodes.RETURN);
      code.visitMaxs(2, 0);
      code.visitEnd();
    }
    super.visitEnd();
  }

  private MethodVisitor helper(String name) {
    return super.visitMethod(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, name, "()V", null, null);
  }

  private static int zero(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> Opcodes.ACONST_NULL;
      case 'J' -> Opcodes.LCONST_0;
      case 'F' -> Opcodes.FCONST_0;
      case 'D' -> Opcodes.DCONST_0;
      default -> Opcodes.ICONST_0;
    };
  }

  /**
   * A solution's code can be many times slower while its class is being initialised, which an
   * ordinary method would hide. So an initialiser may neither loop nor call that code.
   */
  private final class Initialiser extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    Initialiser(MethodVisitor writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
      refused |= passed.contains(label);
      super.visitJumpInsn(opcode, label);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean onInterface) {
      refused |= own.contains(owner.replace('/', '.'));
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      refused = true;
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }
  }
}
