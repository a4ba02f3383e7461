package dev.cordon.compare.discovery;

import java.time.Duration;

/** What one trial had spent when it found the fault. For the solver, executions are paths. */
public record TimeToFault(Duration time, long executions) {}
