package dev.cordon.frontend;

import dev.cordon.ir.Location;
import dev.cordon.project.Language;

/**
 * A function that the project's sources define.
 *
 * @param name as in the source; {@code Package.Subprogram} in Ada, where overloads share it
 * @param linkName the assembler name
 * @param external whether other units can call it
 */
public record Subprogram(
    String name,
    String linkName,
    Language language,
    boolean external,
    int parameterCount,
    Location declared) {}
