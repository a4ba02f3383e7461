package dev.cordon.ir;

import dev.cordon.target.TargetMachine;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** A function. Its body is lowered on first use, so that unused library code costs nothing. */
public final class Function implements Symbol {
  /** Whose code a function is. Reports show the program's own frames alone. */
  public enum Owner {
    PROGRAM,
    /** A library model, the language's run time, a stub or a driver. */
    LIBRARY,
    /** The part of Ada's run time that serves tasks. Its own races are no faults of the program. */
    TASKING
  }

  private final int index;
  private final String linkName;
  private final String name;
  private final Owner owner;
  private final boolean isAtomic;
  private final Lazy<Body> body;
  private final Lazy<Liveness> liveness;
  private final Lazy<Long> variableBytes;
  private final Lazy<OptionalLong> measuredFrame;

  public Function(int index, String linkName, String name, Owner owner, Supplier<Body> lowering) {
    this(index, linkName, name, owner, lowering, OptionalLong::empty);
  }

  /** {@code measuredFrame} gives the bytes of a call's frame, where the compiler tells them. */
  public Function(
      int index,
      String linkName,
      String name,
      Owner owner,
      Supplier<Body> lowering,
      Supplier<OptionalLong> measuredFrame) {
    this.measuredFrame = new Lazy<>(measuredFrame);
    this.index = index;
    this.linkName = linkName;
    this.name = name;
    this.owner = owner;
    this.isAtomic = name.startsWith("__VERIFIER_atomic_");
    Lazy<Body> lowered = new Lazy<>(lowering);
    this.body = lowered;
    this.liveness = new Lazy<>(() -> new Liveness(lowered.get()));
    this.variableBytes = new Lazy<>(() -> FrameSize.of(lowered.get()));
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public String linkName() {
    return linkName;
  }

  @Override
  public String name() {
    return name;
  }

  public boolean isLibrary() {
    return owner != Owner.PROGRAM;
  }

  public Owner owner() {
    return owner;
  }

  /** Whether no other thread runs during a call, by SV-COMP's rule. */
  public boolean isAtomic() {
    return isAtomic;
  }

  /** The code. A function that nobody defines has a body that stops the path. */
  public Body body() {
    return body.get();
  }

  @Override
  public boolean isLowered() {
    return body.isComputed();
  }

  public Liveness liveness() {
    return liveness.get();
  }

  /**
   * The stack that a call takes natively: the variables, the return address and the frame pointer.
   * A model says nothing about the real library, so it takes none.
   */
  public long frameBytes(TargetMachine target) {
    if (measuredFrame.get().isPresent()) {
      return measuredFrame.get().getAsLong();
    }
    int linkage = 2 * target.pointerBytes();
    return isLibrary() ? 0 : Math.ceilDiv(variableBytes.get(), linkage) * linkage + linkage;
  }

  @Override
  public String toString() {
    return linkName;
  }
}
