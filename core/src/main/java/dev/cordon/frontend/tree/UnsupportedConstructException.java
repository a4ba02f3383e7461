package dev.cordon.frontend.tree;

/** Something that the machine cannot run. The message names it, as in "inline assembly". */
public final class UnsupportedConstructException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String construct;

  public UnsupportedConstructException(String construct) {
    super(construct);
    this.construct = construct;
  }

  public String construct() {
    return construct;
  }
}
