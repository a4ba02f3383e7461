/** The state of one path, and the machine that makes decisions on it. */
@NullMarked
package dev.cordon.machine.state;

import org.jspecify.annotations.NullMarked;
