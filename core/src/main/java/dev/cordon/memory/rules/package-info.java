/**
 * Which access, free, use of a value and pointer operation is valid, and the fault if it is not.
 */
@NullMarked
package dev.cordon.memory.rules;

import org.jspecify.annotations.NullMarked;
