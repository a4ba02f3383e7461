package dev.cordon.frontend;

/**
 * A C or Ada file that Cordon wrote, such as a driver. It sees {@code cordon.h} and the project's
 * headers and units, and its functions count as library code.
 *
 * @param fileName without a folder; for Ada, the name that GNAT expects of the unit
 */
public record GeneratedSource(String fileName, String text) {}
