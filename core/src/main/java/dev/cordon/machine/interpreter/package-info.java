/**
 * Executes the instructions of the IR, and says what the end of a path means for the properties.
 */
@NullMarked
package dev.cordon.machine.interpreter;

import org.jspecify.annotations.NullMarked;
