package dev.cordon.compare.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A program to run.
 *
 * @param variables are added to Cordon's own environment
 */
public record HostProgram(
    List<String> words, Path folder, Map<String, String> variables, Duration limit) {}
