package dev.cordon.ir;

import dev.cordon.target.TargetMachine;

/**
 * A linked program, ready to run from one entry point.
 *
 * @param entry the entry point's name in the source language
 * @param start a driver without parameters: it runs constructors and elaboration, makes the
 *     arguments, calls the entry point, and ends the run through {@link Primitive#EXIT}
 */
public record Program(TargetMachine target, String entry, Function start, CallCatalogue calls) {
  public Program(TargetMachine target, String entry, Function start) {
    this(target, entry, start, CallCatalogue.NONE);
  }

  public Program choosingAmong(CallCatalogue catalogue) {
    return new Program(target, entry, start, catalogue);
  }
}
