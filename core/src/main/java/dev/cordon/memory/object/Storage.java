package dev.cordon.memory.object;

/** Where an object lives. This never changes; {@link Lifetime} says whether it still does. */
public enum Storage {
  HEAP,
  STACK,
  GLOBAL,
  CONSTANT,
  FUNCTION
}
