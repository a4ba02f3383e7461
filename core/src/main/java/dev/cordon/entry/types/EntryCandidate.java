package dev.cordon.entry.types;

import dev.cordon.ir.Location;
import java.util.List;

/**
 * A subprogram that the sources offer as an entry point.
 *
 * @param name what reports call it; no other candidate has it
 * @param aliases other names that select it, which its overloads may share
 * @param profile its parameters, as its language would declare them
 */
public record EntryCandidate(
    String name,
    List<String> aliases,
    String profile,
    Location declared,
    SignatureNode subprogram) {}
