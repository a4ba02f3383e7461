/** The inputs that are worth keeping: in memory, on disk, and which to work on next. */
@NullMarked
package dev.cordon.fuzz.corpus;

import org.jspecify.annotations.NullMarked;
