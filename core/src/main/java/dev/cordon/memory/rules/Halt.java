package dev.cordon.memory.rules;

import dev.cordon.property.Doubt;

/** Ends the current path. */
@SuppressWarnings("serial")
public final class Halt extends RuntimeException {
  /** Every way for a path to end. */
  public sealed interface Ending {}

  /** The program did something invalid. */
  public record Faulted(Fault fault) implements Ending {}

  /** The program ended. */
  public record Exited(int status) implements Ending {}

  /** An assumption failed, or another path stands for this one. */
  public record Discarded() implements Ending {}

  /** The machine cannot go on; the subject is a noun phrase. */
  public record GaveUp(Doubt.Reason reason, String subject) implements Ending {}

  private final Ending ending;

  public Halt(Ending ending) {
    super(null, null, false, false);
    this.ending = ending;
  }

  public static Halt by(Fault fault) {
    return new Halt(new Faulted(fault));
  }

  public static Halt unsupported(String subject) {
    return new Halt(new GaveUp(Doubt.Reason.UNSUPPORTED, subject));
  }

  public Ending ending() {
    return ending;
  }
}
