package dev.cordon.jit;

/** Receives what the program writes. */
public interface ProgramOutput {
  /** Takes the bytes of one write to a file descriptor. */
  void write(int descriptor, byte[] bytes);

  /** Takes a sentence on what the run assumes. */
  default void note(String assumption) {}
}
