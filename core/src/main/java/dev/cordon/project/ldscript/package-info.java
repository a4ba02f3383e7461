/** Linker scripts of GNU ld, as far as they say where things lie. */
@NullMarked
package dev.cordon.project.ldscript;

import org.jspecify.annotations.NullMarked;
