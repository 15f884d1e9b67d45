/** A statement in Markdown or LaTeX as safe HTML, and which of its pictures are served. */
@NullMarked
package dev.judge.server.statement;

import org.jspecify.annotations.NullMarked;
