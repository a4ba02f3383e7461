/**
 * A small language of JVM-level expressions and statements, and its translation to class files. It
 * knows nothing of the checked program.
 */
@NullMarked
package dev.cordon.jit.code;

import org.jspecify.annotations.NullMarked;
