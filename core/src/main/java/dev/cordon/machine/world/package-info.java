/**
 * Where a path's inputs come from: new unknowns, a saved input, or unknowns that follow a saved
 * input.
 */
@NullMarked
package dev.cordon.machine.world;

import org.jspecify.annotations.NullMarked;
