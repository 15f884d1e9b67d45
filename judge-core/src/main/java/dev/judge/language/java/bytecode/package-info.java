/** Reads and rewrites a solution's class files. Nothing here starts a process. */
@NullMarked
package dev.judge.language.java.bytecode;

import org.jspecify.annotations.NullMarked;
