package dev.cordon.jit;

/** Receives what the program writes. */
public interface Output {
  /** Takes the bytes of one write to a file descriptor. */
  void write(int descriptor, byte[] bytes);
}
