package dev.cordon.solver.constraint;

/** Inclusive bounds, both read as unsigned. */
public record Interval(long low, long high) {}
