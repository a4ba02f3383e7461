package dev.cordon.entry.types;

import dev.cordon.ir.Location;

/** A declaration that no client can call, such as a generic unit, and why. */
public record UncallableDeclaration(String name, Location declared, String reason) {}
