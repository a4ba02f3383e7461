package dev.cordon.entry.sequence;

import java.util.List;

/**
 * The calls that lead to a fault, as source code.
 *
 * @param statements the calls alone, for a short report
 * @param text a whole program, for a file of that name
 */
public record ClientProgram(List<String> statements, String fileName, String text) {}
