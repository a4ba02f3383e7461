package dev.cordon.entry.contract;

/** Who calls the entry points. */
public sealed interface Caller {
  /** Makes one call, with any values in the structs and any that a package can make. */
  record AnyState() implements Caller {}

  /** Makes any sequence of calls that is correct, as far as the code and the contracts tell. */
  record Client(Contracts contracts) implements Caller {}
}
