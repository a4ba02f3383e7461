package dev.cordon.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** An object of static storage duration: a variable, a constant or a string literal. */
public final class Global implements Symbol {
  /** What is known about a global. */
  public enum Kind {
    VARIABLE,
    /** A variable that starts without a value, although its bytes are zero. */
    UNSET,
    CONSTANT,
    /** Declared with a known size and no pointer inside, but defined nowhere: any contents. */
    EXTERNAL,
    /** Hardware changes it. */
    DEVICE,
    /** Defined nowhere, or in a way that is not supported: an access has no answer. */
    MISSING;

    /** Whether each volatile read of it may give any value. */
    public boolean isDevice() {
      return this == EXTERNAL || this == DEVICE;
    }
  }

  /** The storage durations of C17 6.2.4 that a global can have. */
  public enum StorageDuration {
    STATIC,
    THREAD
  }

  /** A part of the initial contents. What no part covers is zero. */
  public sealed interface Part {
    long offset();
  }

  /** Literal bytes, one to a character. */
  public record Data(long offset, String bytes) implements Part {}

  /** A pointer, and the array members of its object that bound it, outermost first. */
  public record Address(long offset, Operand.SymbolAddress target, List<Bound> bounds)
      implements Part {}

  /** An array member, by its place in its object. */
  public record Bound(long offset, long size, String name) {}

  /**
   * The layout and initial contents. Later parts replace earlier ones.
   *
   * @param address where a linker script has fixed it
   */
  public record Definition(
      Kind kind,
      long size,
      int alignment,
      List<Part> parts,
      Location declared,
      OptionalLong address) {
    public Definition(Kind kind, long size, int alignment, List<Part> parts, Location declared) {
      this(kind, size, alignment, parts, declared, OptionalLong.empty());
    }

    public Definition ofKind(Kind other) {
      return new Definition(other, size, alignment, parts, declared, address);
    }
  }

  private final int index;
  private final String linkName;
  private final String name;
  private final Function.Owner owner;
  private final StorageDuration duration;
  private final Lazy<Definition> definition;

  /** A string literal or another anonymous object has an empty {@code name}. */
  public Global(
      int index,
      String linkName,
      String name,
      Function.Owner owner,
      StorageDuration duration,
      Supplier<Definition> definition) {
    this.duration = duration;
    this.owner = owner;
    this.index = index;
    this.linkName = linkName;
    this.name = name;
    this.definition = new Lazy<>(definition);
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

  /** The symbols whose addresses are among its initial contents. */
  public List<Symbol> initiallyHeld() {
    List<Symbol> held = new ArrayList<>();
    for (Part part : definition().parts()) {
      if (part instanceof Address address) {
        held.add(address.target().symbol());
      }
    }
    return held;
  }

  /** Whether it is no variable that the program's own source declares. */
  public boolean isLibrary() {
    return owner != Function.Owner.PROGRAM;
  }

  /** Whether each thread has a copy of its own. */
  public boolean isThreadLocal() {
    return duration == StorageDuration.THREAD;
  }

  @Override
  public boolean isLowered() {
    return definition.isComputed();
  }

  public Definition definition() {
    return definition.get();
  }

  @Override
  public String toString() {
    return linkName;
  }
}
