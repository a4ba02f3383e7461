package dev.cordon.search;

import dev.cordon.ir.Instruction;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The paths that wait to be explored. Three strategies share the work equally: depth first keeps
 * the frontier small, the least visited instruction first reaches new code, and breadth first lets
 * no path starve.
 */
final class Frontier {
  /** A waiting path. It is only known to be feasible once {@code unproven} has been solved. */
  record Task(ExecutionState state, @Nullable Term unproven, Duration patience) {}

  private enum Order {
    NEWEST,
    RAREST,
    OLDEST
  }

  /** A task's entry in two queues. Taking it from one leaves it empty in the other. */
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
  }

  private final Deque<Ticket> byAge = new ArrayDeque<>();
  private final IdentityHashMap<Instruction, Place> places = new IdentityHashMap<>();
  private final Set<Place> occupied = new LinkedHashSet<>();
  private final Map<Order, Long> spent = new EnumMap<>(Order.class);
  private Order serving = Order.NEWEST;
  private int size;

  int size() {
    return size;
  }

  void add(Task task) {
    Ticket ticket = new Ticket(task);
    Place place = places.computeIfAbsent(task.state().frame.instruction(), at -> new Place());
    place.tickets.add(ticket);
    occupied.add(place);
    byAge.add(ticket);
    size++;
  }

  /** Takes the next path; the frontier must not be empty. */
  Task next() {
    for (Order order : Order.values()) {
      serving = spent.getOrDefault(order, 0L) < spent.getOrDefault(serving, 0L) ? order : serving;
    }
    while (true) {
      Ticket ticket =
          switch (serving) {
            case NEWEST -> byAge.removeLast();
            case OLDEST -> byAge.removeFirst();
            case RAREST -> fromRarestPlace();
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
    spent.merge(serving, work, Long::sum);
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
