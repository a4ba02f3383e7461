package dev.cordon.entry.plan;

/** The driver of one entry point. */
public interface EntryDriver extends CompositeValue {
  /** Ends the link name of a driver that adds a byte to each block whose size is a guess. */
  String PADDED = "_padded";

  /** Ends the link name of a driver that gives memory to each pointer which would lead nowhere. */
  String BACKED = "_backed";

  /** The plan of a function with that link name, which makes the arguments and calls. */
  DriverPlan plan(String linkName);
}
