package dev.cordon.ir;

/** The sizes of {@code long} and pointers. Both models are little-endian x86. */
public enum DataModel {
  ILP32(32),
  LP64(64);

  private final int pointerBits;

  DataModel(int pointerBits) {
    this.pointerBits = pointerBits;
  }

  public int pointerBits() {
    return pointerBits;
  }

  public int pointerBytes() {
    return pointerBits / 8;
  }

  public Type pointer() {
    return new Type(Type.Kind.POINTER, pointerBits);
  }

  /** The integer type of sizes and offsets. */
  public Type size() {
    return Type.integer(pointerBits);
  }
}
