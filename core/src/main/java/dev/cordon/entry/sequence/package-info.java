/**
 * Sequences of calls, in any language: the roles of functions, and the driver that follows them.
 */
@NullMarked
package dev.cordon.entry.sequence;

import org.jspecify.annotations.NullMarked;
