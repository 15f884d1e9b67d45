package dev.judge.language.java;

import dev.judge.judging.Engine;
import dev.judge.language.Compilation;
import dev.judge.language.Workspace;

/** One engine and one compiler for the tests of this package. They end with the process. */
final class SharedJava {
  static final Engine ENGINE = Engine.open(true);
  static final Workspace WORKSPACE = ENGINE.workspace();
  private static final JdkFiles FILES = new JdkFiles(WORKSPACE);
  static final Jvm JVM =
      new Jvm(WORKSPACE.sandbox(), FILES, new ClassDataArchives(WORKSPACE, FILES)::of);
  static final Javac JAVAC = new Javac(JVM, Compilation.TIME_LIMIT);

  private SharedJava() {}
}
