package dev.cordon.project;

import java.nio.file.Path;

/**
 * Where a GNAT project keeps one part of a unit, whatever its naming scheme.
 *
 * @param unit the full name, in lower case
 */
public record AdaFile(String unit, Part part, Path file) {
  /** A subunit counts as a body. */
  public enum Part {
    SPECIFICATION,
    BODY
  }
}
