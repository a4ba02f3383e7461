/** The interpreter: it explores a program's paths, and on concrete input it is the replayer. */
@NullMarked
package dev.cordon.symbolic;

import org.jspecify.annotations.NullMarked;
