package dev.cordon.ir;

/** A function or global of one program. Symbols are compared by identity. */
public sealed interface Symbol permits Function, Global {
  /** A small number that no other symbol of the program has. It may differ from run to run. */
  int index();

  /** A name that no other symbol of the program has, and that is the same in every run. */
  String linkName();

  /** The name in the source language, for reports. */
  String name();

  /** Whether its code or contents have been asked for. Until then, no result can depend on them. */
  boolean isLowered();
}
