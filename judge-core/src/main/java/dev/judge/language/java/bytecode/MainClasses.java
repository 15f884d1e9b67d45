package dev.judge.language.java.bytecode;

import dev.judge.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds, in the bytecode, the class in which a program starts. */
public final class MainClasses {
  private static final int FIRST_WITH_INSTANCE_MAIN = 25;
  private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";

  private final Map<String, Shape> shapes = new LinkedHashMap<>();
  private final boolean instanceMains;

  public MainClasses(List<CompiledClass> classes, int languageLevel) {
    instanceMains = languageLevel >= FIRST_WITH_INSTANCE_MAIN;
    for (CompiledClass compiled : classes) {
      Shape shape = new Shape(compiled);
      new ClassReader(compiled.bytes()).accept(shape, ClassReader.SKIP_CODE);
      shapes.put(compiled.name(), shape);
    }
  }

  /** In the first file if there is one there: {@code Main} wins, then the public class. */
  public Optional<String> choose() {
    Shape best = null;
    for (Shape shape : shapes.values()) {
      if (canStart(shape) && (best == null || shape.rank() > best.rank())) {
        best = shape;
      }
    }
    return best == null ? Optional.empty() : Optional.of(best.compiled.name());
  }

  /** What sites that save the source as Main.java and run {@code java Main} would object to. */
  public @Nullable Message portability(String mainClass) {
    boolean packaged = mainClass.contains(".");
    boolean misnamed = !mainClass.substring(mainClass.lastIndexOf('.') + 1).equals("Main");
    for (Shape shape : shapes.values()) {
      misnamed |= shape.isPublicTopLevel() && !shape.isMain();
    }
    if (!packaged && !misnamed) {
      return null;
    }
    return Message.of(
        !packaged ? "jvm.portableName" : misnamed ? "jvm.portableBoth" : "jvm.portablePackage");
  }

  private boolean canStart(Shape shape) {
    for (Shape owner = shape; owner != null; owner = shapes.get(owner.parent)) {
      if (owner.staticMain || (owner.instanceMain && shape.instantiable)) {
        return true;
      }
    }
    return false;
  }

  private final class Shape extends ClassVisitor {
    private final CompiledClass compiled;
    private String parent = "";
    private int access;
    private boolean nested;
    private boolean staticMain;
    private boolean instanceMain;
    private boolean instantiable;

    Shape(CompiledClass compiled) {
      super(Opcodes.ASM9);
      this.compiled = compiled;
    }

    boolean isMain() {
      return ("." + compiled.name()).endsWith(".Main");
    }

    boolean isPublicTopLevel() {
      return !nested && (access & Opcodes.ACC_PUBLIC) != 0;
    }

    int rank() {
      return (compiled.inEntryFile() ? 8 : 0)
          + (isMain() ? 4 : 0)
          + (isPublicTopLevel() ? 2 : 0)
          + (nested ? 0 : 1);
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        String signature,
        String parent,
        String[] interfaces) {
      this.access = access;
      this.parent = String.valueOf(parent).replace('/', '.');
    }

    @Override
    public void visitInnerClass(String name, String outer, String simpleName, int access) {
      nested |= name.replace('/', '.').equals(compiled.name());
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int flags, String name, String descriptor, String signature, String[] exceptions) {
      boolean isStatic = (flags & Opcodes.ACC_STATIC) != 0;
      boolean visible = (flags & Opcodes.ACC_PRIVATE) == 0;
      if (name.equals("<init>") && descriptor.equals("()V")) {
        instantiable = visible && (access & Opcodes.ACC_ABSTRACT) == 0;
      } else if (name.equals("main") && instanceMains) {
        boolean fits = visible && (descriptor.equals(WITH_ARGUMENTS) || descriptor.equals("()V"));
        staticMain |= fits && isStatic;
        instanceMain |= fits && !isStatic;
      } else if (name.equals("main")) {
        staticMain |=
            isStatic && (flags & Opcodes.ACC_PUBLIC) != 0 && descriptor.equals(WITH_ARGUMENTS);
      }
      return null;
    }
  }
}
