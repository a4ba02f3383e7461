package dev.cordon.jit;

import dev.cordon.ir.Location;
import dev.cordon.property.Property;

/**
 * A fault that the compiled executor has noticed and the replayer has yet to confirm. Equal values
 * are very likely the same fault, in any machine and process.
 *
 * @param at the place in the program's own code; for memory that was not released, its allocation
 * @param circumstance tells apart what can go wrong at one place, such as null and dangling
 */
public record SuspectedFault(Property property, Location at, int circumstance) {}
