package dev.cordon.search;

import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Instruction;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The paths that wait to be explored. Three strategies share the work equally: depth first keeps
 * the frontier small, the least visited instruction first reaches new code, and breadth first lets
 * no path starve. In a library a fourth prefers the shortest sequences that end in a wanted call.
 */
final class Frontier {
  /** A waiting path. It is only known to be feasible once {@code unproven} has been solved. */
  record Task(ExecutionState state, @Nullable Term unproven, Duration patience) {}

  private enum Order {
    NEWEST,
    RAREST,
    OLDEST,
    DIRECT
  }

  /** A further step of a detour weighs as much as doubling a place's paths so many times. */
  private static final int WEIGHT_OF_DETOUR = 3;

  private static final int LONGEST_DETOUR = 16;

  private record Ranked(Ticket ticket, int rank) {}

  /** A task's entry in several queues. Taking it from one leaves it empty in the others. */
  private static final class Ticket {
    @Nullable Task task;

    Ticket(Task task) {
      this.task = task;
    }
  }

  /** The paths that wait at one instruction, and how many have left it. */
  private static final class Place {
    final Deque<Ticket> tickets = new ArrayDeque<>();
    long turns;

    /** How many have come to it, for each length of detour. */
    final long[] arrivals = new long[LONGEST_DETOUR + 1];
  }

  private final Deque<Ticket> byAge = new ArrayDeque<>();
  private final IdentityHashMap<Instruction, Place> places = new IdentityHashMap<>();
  private final Set<Place> occupied = new LinkedHashSet<>();
  private final Map<Order, Long> spent = new EnumMap<>(Order.class);
  private Order serving = Order.NEWEST;
  private int size;
  private final Queue<Ranked> byRank = new PriorityQueue<>(Comparator.comparingInt(Ranked::rank));
  private final @Nullable ToIntFunction<ExecutionState> detour;

  /** {@code detour} is null unless the program makes sequences of calls. */
  Frontier(@Nullable ToIntFunction<ExecutionState> detour) {
    this.detour = detour;
  }

  int size() {
    return size;
  }

  void add(Task task) {
    Ticket ticket = new Ticket(task);
    Place place = places.computeIfAbsent(task.state().frame.instruction(), at -> new Place());
    place.tickets.add(ticket);
    occupied.add(place);
    byAge.add(ticket);
    if (detour != null) {
      int length = Math.min(detour.applyAsInt(task.state()), LONGEST_DETOUR);
      int crowding = Long.SIZE - Long.numberOfLeadingZeros(place.arrivals[length]++);
      // The choice of the next call has as many ways as the library has functions.
      boolean isInCall = task.state().call != CallCatalogue.NO_CALL;
      byRank.add(new Ranked(ticket, WEIGHT_OF_DETOUR * length + crowding / (isInCall ? 1 : 3)));
    }
    size++;
  }

  /** Takes the next path; the frontier must not be empty. */
  Task next() {
    for (Order order : Order.values()) {
      if ((order != Order.DIRECT || detour != null)
          && spent.getOrDefault(order, 0L) < spent.getOrDefault(serving, 0L)) {
        serving = order;
      }
    }
    while (true) {
      Ticket ticket =
          switch (serving) {
            case NEWEST -> byAge.removeLast();
            case OLDEST -> byAge.removeFirst();
            case RAREST -> fromRarestPlace();
            case DIRECT -> byRank.remove().ticket();
          };
      Task task = ticket.task;
      if (task != null) {
        ticket.task = null;
        size--;
        return task;
      }
    }
  }

  /** Charges the work of the last path to the strategy that picked it. */
  void charge(long work) {
    spent.merge(serving, serving == Order.DIRECT ? work / 3 : work, Long::sum);
  }

  /** Drops the newer half of the paths. */
  void halve() {
    for (int keep = size / 2; size > keep; ) {
      Ticket ticket = byAge.removeLast();
      size -= ticket.task != null ? 1 : 0;
      ticket.task = null;
    }
  }

  void clear() {
    byAge.clear();
    byRank.clear();
    places.clear();
    occupied.clear();
    size = 0;
  }

  private Ticket fromRarestPlace() {
    Place rarest = occupied.iterator().next();
    for (Place place : occupied) {
      rarest = place.turns < rarest.turns ? place : rarest;
    }
    Ticket ticket = rarest.tickets.removeFirst();
    while (ticket.task == null && !rarest.tickets.isEmpty()) {
      ticket = rarest.tickets.removeFirst();
    }
    rarest.turns++;
    if (rarest.tickets.isEmpty()) {
      occupied.remove(rarest);
    }
    return ticket;
  }
}
