package dev.cordon.entry.plan;

import java.util.List;

/**
 * A guess about which values an argument may have. The function may have an unwritten contract that
 * forbids some of them.
 *
 * @param numbers the positions, among the choices of the input, of the numbers that it concerns
 */
public record ArgumentGuess(Kind kind, String parameter, List<Integer> numbers) {
  /** What the driver allows because the declaration does not rule it out. */
  public enum Kind {
    /** The argument is any number of its type. */
    NUMBER,
    /** The numbers inside the argument are unrelated to each other. */
    CONTENTS,
    /** It is or holds pointers that are null, or lead to separate objects. */
    LINKS,
    /** It is a null that its type allows, but that is not its default. */
    NULL,
    /** It is a size, and may be one that no object has. */
    EXTENT,
    /** It is a size that the client gives in place of its default. */
    TUNING,
    /** It points to memory whose size is not stated. */
    SIZE,
    /** It is or holds a function that returns anything and writes nothing. */
    CALLBACK,
    /** It is or holds a pointer that leads nowhere, since nothing says what it should lead to. */
    TARGET,
    /** It is a struct with pointers, whose numbers most likely describe what those lead to. */
    DESCRIPTION,
    /** It is a struct whose pointers lead to tables of several types, as a generator writes one. */
    TABLES,
    /** It is a set of flags, of which not all may be meant for a client. */
    FLAGS,
    /** It is or holds a function that has a pointer to pass back, and does not. */
    OUTPUT
  }

  public ArgumentGuess(Kind kind, String parameter) {
    this(kind, parameter, List.of());
  }
}
