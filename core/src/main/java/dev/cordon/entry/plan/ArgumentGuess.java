package dev.cordon.entry.plan;

import java.util.List;

/**
 * A freedom that a driver took with one argument, and that an unwritten contract may forbid.
 *
 * @param numbers the positions, among the choices of the input, of the numbers that it concerns
 */
public record ArgumentGuess(Kind kind, String parameter, List<Integer> numbers) {
  /** What nothing in the declaration rules out. */
  public enum Kind {
    /** The argument is any number of its type. */
    NUMBER,
    /** The numbers inside the argument are unrelated to each other. */
    CONTENTS,
    /** It is or holds pointers that are null, or lead to separate objects. */
    LINKS,
    /** It points to memory whose size is not stated. */
    SIZE,
    /** It is or holds a function that returns anything and writes nothing. */
    CALLBACK
  }

  public ArgumentGuess(Kind kind, String parameter) {
    this(kind, parameter, List.of());
  }
}
