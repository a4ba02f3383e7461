/** Concrete floating-point arithmetic and text, as x86 and glibc give them. */
@NullMarked
package dev.cordon.number;

import org.jspecify.annotations.NullMarked;
