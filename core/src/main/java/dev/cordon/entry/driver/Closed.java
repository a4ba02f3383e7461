package dev.cordon.entry.driver;

import dev.cordon.ir.Location;

/** A declaration that no client can call, such as a generic unit, and why. */
public record Closed(String name, Location declared, String reason) {}
