/** What {@code grade} tells a teacher: its table, its files, and what a class has in common. */
@NullMarked
package dev.judge.cli.classwork;

import org.jspecify.annotations.NullMarked;
