package dev.judge.language.java.bytecode;

import dev.judge.model.Content;
import dev.judge.model.Source;

/** One class file, with its binary name and the source file that it came from. */
public record CompiledClass(String name, Source.Part file, boolean inEntryFile, Content bytecode) {
  public byte[] bytes() {
    return bytecode.head(Integer.MAX_VALUE);
  }
}
