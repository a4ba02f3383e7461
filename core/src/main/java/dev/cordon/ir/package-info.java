/** The program form that every engine runs, the same for C and Ada. */
@NullMarked
package dev.cordon.ir;

import org.jspecify.annotations.NullMarked;
