package dev.cordon.solver;

/** Inclusive bounds, both read as unsigned. */
public record Interval(long low, long high) {}
