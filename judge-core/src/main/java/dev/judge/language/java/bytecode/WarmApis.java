package dev.judge.language.java.bytecode;

import java.util.HashSet;
import java.util.Set;

/**
 * The parts of the JDK that behave the same in a shared JVM: they keep no state between runs, start
 * no threads and reach the outside through {@code System.in}, {@code out} and {@code err} alone.
 */
final class WarmApis {
  private static final Set<String> PACKAGES =
      words(
          "java/util java/util/function java/util/stream java/util/regex java/math java/text java/nio/charset java/util/concurrent/atomic java/awt/geom");

  private static final Set<String> NOT_OF_THOSE_PACKAGES =
      within(
          "java/util/",
          "Timer TimerTask ServiceLoader ResourceBundle IdentityHashMap WeakHashMap TimeZone Properties");

  private static final Set<String> CLASSES = new HashSet<>();

  static {
    CLASSES.addAll(
        within(
            "java/lang/",
            "Object String StringBuilder StringBuffer CharSequence Appendable Math StrictMath Number Integer Long Short Byte Double Float Boolean Character Void Enum Record Comparable Iterable Runnable AutoCloseable Cloneable Throwable AssertionError NoSuchFieldError IncompatibleClassChangeError"));
    CLASSES.addAll(
        within(
            "java/io/",
            "InputStream OutputStream Reader Writer BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter InputStreamReader OutputStreamWriter DataInputStream DataOutputStream PrintStream PrintWriter StreamTokenizer StringReader StringWriter ByteArrayInputStream ByteArrayOutputStream Closeable Flushable Serializable"));
    CLASSES.addAll(within("java/awt/", "Point Dimension Rectangle"));
    CLASSES.addAll(
        within(
            "java/util/concurrent/",
            "ArrayBlockingQueue LinkedBlockingQueue LinkedBlockingDeque ConcurrentLinkedQueue ConcurrentLinkedDeque ThreadLocalRandom"));
    CLASSES.addAll(
        words(
            "java/lang/invoke/LambdaMetafactory java/lang/invoke/StringConcatFactory java/lang/runtime/ObjectMethods java/lang/runtime/SwitchBootstraps"));
  }

  private static final Set<String> SINGLE_MEMBERS =
      within(
          "java/lang/",
          "System.in System.out System.err System.arraycopy System.gc System.lineSeparator System.currentTimeMillis System.nanoTime System.getProperty Class.desiredAssertionStatus Class.getName Class.getSimpleName");

  /** Refused on every class of the JDK, and on a solution's own class that inherits them. */
  private static final Set<String> NAMES =
      words(
          "parallel parallelStream parallelSort parallelPrefix parallelSetAll parallelMultiply intern setDefault getStackTrace wait mapConcurrent toUnmodifiableSet toUnmodifiableMap toConcurrentMap groupingByConcurrent");

  /** Their constructors that begin with a string open the file of that name. */
  private static final Set<String> OPEN_BY_NAME =
      words("java/io/PrintStream java/io/PrintWriter java/util/Formatter");

  private WarmApis() {}

  /** Whether a solution may extend, implement or catch this class, given by its internal name. */
  static boolean allowsClass(String name) {
    int slash = name.lastIndexOf('/');
    return name.startsWith("[")
        || CLASSES.contains(name)
        || (name.startsWith("java/") && name.endsWith("Exception"))
        || (slash > 0
            && PACKAGES.contains(name.substring(0, slash))
            && !NOT_OF_THOSE_PACKAGES.contains(name)
            && !name.equals("java/util/stream/StreamSupport"));
  }

  static boolean allowsName(String member) {
    return !NAMES.contains(member);
  }

  static boolean allowsMember(String owner, String name, String descriptor) {
    if (name.equals("<init>") && OPEN_BY_NAME.contains(owner)) {
      return !descriptor.startsWith("(Ljava/lang/String;");
    }
    return allowsName(name) && (allowsClass(owner) || SINGLE_MEMBERS.contains(owner + "." + name));
  }

  private static Set<String> words(String text) {
    return within("", text);
  }

  private static Set<String> within(String prefix, String names) {
    Set<String> result = new HashSet<>();
    for (String name : names.split(" ", -1)) {
      result.add(prefix + name);
    }
    return result;
  }
}
