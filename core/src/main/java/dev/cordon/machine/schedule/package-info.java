/** Decides which thread runs, and finds the operations of threads whose order matters. */
@NullMarked
package dev.cordon.machine.schedule;

import org.jspecify.annotations.NullMarked;
