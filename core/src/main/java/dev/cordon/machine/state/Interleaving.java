package dev.cordon.machine.state;

import dev.cordon.input.Schedule;
import dev.cordon.machine.race.AccessHistory;
import dev.cordon.machine.race.Site;
import dev.cordon.memory.object.StackTrace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a path keeps once it has started a second thread. */
public final class Interleaving {
  /** How many events a search lets pass before it first makes a loop give way. */
  private static final long FIRST_QUANTUM = 2_000;

  /**
   * An entry of the log: a thread has ended its turn, or has started another thread in it.
   *
   * @param started the new thread, or zero
   */
  public record Entry(
      int thread, long events, ThreadState.Status status, StackTrace place, int started) {}

  public final AccessHistory history;

  /** Objects that are no younger may be known to any thread. */
  public final long firstSharedBirth;

  public @Nullable PersistentList<Entry> log;

  /** The last event of the running thread; null once a search has no more use for it. */
  public @Nullable Site site;

  public long eventsInTurn;

  /** The step whose event has been counted. An instruction may start again. */
  public long admittedStep = -1;

  /** Whether the running thread has been chosen to take its next event. */
  public boolean isGranted;

  /** The events since the scheduler last weighed all threads, and how many it lets pass. */
  public long eventsSinceChoice;

  public long quantum = FIRST_QUANTUM;

  /** Whether a proof may pass the next loop head, since it has just been cut at an event. */
  public boolean passesLoopHead;

  /** How far a replay has got in its schedule. */
  public int scriptedTurn;

  public long scriptedEvents;

  Interleaving(AccessHistory history, long firstSharedBirth) {
    this.history = history;
    this.firstSharedBirth = firstSharedBirth;
  }

  Interleaving fork() {
    Interleaving twin = new Interleaving(history.fork(), firstSharedBirth);
    twin.log = log;
    twin.site = site;
    twin.eventsInTurn = eventsInTurn;
    twin.admittedStep = admittedStep;
    twin.isGranted = isGranted;
    twin.eventsSinceChoice = eventsSinceChoice;
    twin.quantum = quantum;
    twin.passesLoopHead = passesLoopHead;
    twin.scriptedTurn = scriptedTurn;
    twin.scriptedEvents = scriptedEvents;
    return twin;
  }

  /** The turns so far, given the running thread, which may still take its next event. */
  public Schedule schedule(int running) {
    List<Schedule.Turn> turns = new ArrayList<>();
    for (Entry entry : PersistentList.oldestFirst(log)) {
      if (entry.started == 0 && entry.events > 0) {
        turns.add(new Schedule.Turn(entry.thread, entry.events));
      }
    }
    turns.add(new Schedule.Turn(running, eventsInTurn + 1));
    return new Schedule(turns);
  }
}
