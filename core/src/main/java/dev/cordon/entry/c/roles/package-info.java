/** Learns from a C library's headers and code how a correct client calls it. */
@NullMarked
package dev.cordon.entry.c.roles;

import org.jspecify.annotations.NullMarked;
