package dev.cordon.jit.runtime;

import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Location;
import dev.cordon.jit.RunEnding;
import dev.cordon.jit.RunLimits;
import dev.cordon.jit.SuspectedFault;
import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How far the present run has got, and how it ended. */
public final class RunState {
  /** The site of library code, which leaves {@link #site} at the call in the program. */
  public static final int LIBRARY_SITE = 0;

  private static final int ABORT_STATUS = 134;

  /**
   * The initialisation before the first input runs only once, so it may take this many times the
   * step limit.
   */
  private static final int PREPARATION_BUDGETS = 20;

  /** {@link Arena#base}. The JVM must not take it for a constant, or it keeps it in no register. */
  public long base;

  /** The place in the program that last called the library or a primitive. */
  public int site;

  /** The uninitialised bits of the value that a function returns. */
  public long resultShadow;

  /** One while the snapshot may still move forward: in the first run, until it takes input. */
  public int preparing = 1;

  private final Settings settings;
  private final long stackLimit;
  private final RunLimits limits;
  private final RunAbort stop = new RunAbort();
  private final List<Location> sites = new ArrayList<>(List.of(Location.NONE));
  private final Map<Location, Integer> siteNumbers = new HashMap<>();
  private final List<Doubt> obstacles = new ArrayList<>();
  private RunEnding ending = RunEnding.OK;
  private long stepLimit;
  private long edges;
  private boolean hasBlindSpot;
  private int exitStatus;
  private Property suspected = Property.VALID_DEREF;
  private int circumstance;
  private Doubt.Reason reason = Doubt.Reason.UNSUPPORTED;
  private String subject = "";

  RunState(Settings settings, TargetMachine target, RunLimits limits, Arena arena) {
    this.limits = limits;
    base = arena.base;
    stepLimit = limits.steps();
    this.settings = settings;
    stackLimit = settings.stackLimit(target).orElse(-1);
  }

  public int siteOf(Location place) {
    return siteNumbers.computeIfAbsent(
        place,
        _ -> {
          sites.add(place);
          return sites.size() - 1;
        });
  }

  /** The number by which {@link #obstacle} knows what cannot be run. */
  public int number(Doubt.Reason why, String what) {
    Doubt obstacle = new Doubt(why, what);
    if (!obstacles.contains(obstacle)) {
      obstacles.add(obstacle);
    }
    return obstacles.indexOf(obstacle);
  }

  public RunAbort obstacle(int number, int at) {
    reach(at);
    return giveUp(obstacles.get(number).reason(), obstacles.get(number).explanation());
  }

  public RunAbort hang(int at) {
    reach(at);
    return doubt(RunEnding.HANG, Doubt.Reason.TIMEOUT, "more steps than the fuzzer allows one run");
  }

  public RunAbort stackOverflow(int at) {
    reach(at);
    return exhausted("a deeper stack than the fuzzer allows");
  }

  /**
   * Suspects one frame or object that is larger than the whole stack. Sums are left to the
   * interpreter.
   */
  public void checkStack(long bytes) {
    if (Long.compareUnsigned(bytes, stackLimit) > 0) {
      throw suspect(Property.NO_CRASH, -1);
    }
  }

  public RunAbort uninitialised(int at) {
    reach(at);
    return suspect(Property.VALID_INIT, 0);
  }

  public RunAbort failedCheck(CheckKind kind, int at) {
    reach(at);
    return suspect(kind.fault().property(), kind.message().hashCode());
  }

  public void noteBlindSpot() {
    hasBlindSpot = true;
  }

  /** Whether a run with real output has done something after which it may have missed a fault. */
  public boolean hasBlindSpot() {
    return hasBlindSpot;
  }

  public RunAbort forbiddenCall() {
    return suspect(Property.UNREACH_CALL, 0);
  }

  public RunAbort giveUp(Doubt.Reason why, String what) {
    return doubt(RunEnding.GAVE_UP, why, what);
  }

  /** Ends a run that could go on for ever, as one that has gone well. */
  RunAbort outOfInput() {
    exit(0);
    return stop;
  }

  RunAbort needThread() {
    return doubt(RunEnding.THREADED, Doubt.Reason.UNSUPPORTED, "a thread");
  }

  public void limitSteps(long steps) {
    stepLimit = steps;
  }

  public RunEnding ending() {
    return ending;
  }

  public int exitStatus() {
    return exitStatus;
  }

  public long steps() {
    return Math.clamp(Math.max(stepLimit - fuel(), edges), 0, stepLimit);
  }

  public SuspectedFault suspicion() {
    return new SuspectedFault(suspected, sites.get(site), circumstance);
  }

  public Doubt doubt() {
    Location place = sites.get(site);
    String where = place.isKnown() ? " at " + place.file() + ":" + place.line() : "";
    return new Doubt(reason, "The program needs " + subject + where + ".");
  }

  void begin() {
    refuel(preparing == 0 ? stepLimit : limits.steps() * PREPARATION_BUDGETS);
    site = LIBRARY_SITE;
  }

  long stackBytes() {
    return limits.stackBytes();
  }

  /**
   * Takes the fuel of the present run away. That run may overwrite this, so it must be repeated.
   */
  public void interrupt() {
    refuel(-1);
  }

  void tookEdges(long count) {
    edges = count;
  }

  void endPreparation() {
    if (preparing != 0) {
      preparing = 0;
      refuel(Math.min(fuel(), stepLimit));
    }
  }

  boolean checks(Property property) {
    return settings.specification().checks(property);
  }

  void spend(long steps) {
    refuel(fuel() - steps);
    if (fuel() < 0) {
      throw hang(LIBRARY_SITE);
    }
  }

  void reach(int at) {
    site = at == LIBRARY_SITE ? site : at;
  }

  void exit(int status) {
    ending = RunEnding.OK;
    exitStatus = status & 0xff;
  }

  void discard() {
    ending = RunEnding.DISCARDED;
  }

  /** A crash that is not checked for aborts; nothing can follow any other violation. */
  RunAbort suspect(Property property, int how) {
    if (checks(property)) {
      ending = RunEnding.SUSPECTED;
      suspected = property;
      circumstance = how;
      return stop;
    }
    if (property == Property.NO_CRASH) {
      exit(ABORT_STATUS);
      return stop;
    }
    return giveUp(Doubt.Reason.UNSUPPORTED, "an invalid access or free that is not checked for");
  }

  RunAbort exhausted(String what) {
    return doubt(RunEnding.EXHAUSTED, Doubt.Reason.MEMORY, what);
  }

  private RunAbort doubt(RunEnding how, Doubt.Reason why, String what) {
    ending = how;
    reason = why;
    subject = what;
    return stop;
  }

  /** The steps that are left. */
  private long fuel() {
    return RawMemory.RAW.getLong(base + Arena.FUEL);
  }

  private void refuel(long steps) {
    RawMemory.RAW.putLong(base + Arena.FUEL, steps);
  }
}
