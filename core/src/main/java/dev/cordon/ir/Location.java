package dev.cordon.ir;

/** A place in a source file, named as the compiler named it. Line and column count from 1. */
public record Location(String file, int line, int column) {
  /** The place of code that no source file holds. */
  public static final Location NONE = new Location("", 0, 0);

  public boolean isKnown() {
    return line > 0;
  }
}
