package dev.cordon.compare.discovery;

import java.time.Duration;

/** What one trial had spent when it found the fault. For the solver, executions are paths. */
public record Hit(Duration time, long executions) {}
