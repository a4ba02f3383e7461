package dev.cordon.property;

/**
 * What holds whenever a turn of a loop begins.
 *
 * @param place that of the first instruction of the turn
 * @param condition an expression of C over the function's variables
 */
public record LoopInvariant(Violation.Place place, String condition) {}
