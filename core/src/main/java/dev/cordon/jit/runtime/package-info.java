/**
 * The memory and the primitives that compiled code runs on. Generated classes call what is public
 * here by name, and pass every pointer and size as a zero-extended {@code long}.
 */
@NullMarked
package dev.cordon.jit.runtime;

import org.jspecify.annotations.NullMarked;
