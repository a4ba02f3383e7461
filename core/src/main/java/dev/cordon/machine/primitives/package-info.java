/** The primitives that the library models call, as {@code runtime/cordon.h} specifies them. */
@NullMarked
package dev.cordon.machine.primitives;

import org.jspecify.annotations.NullMarked;
