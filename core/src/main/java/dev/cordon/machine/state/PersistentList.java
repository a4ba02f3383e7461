package dev.cordon.machine.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable list that grows at its newest end; null is the empty one. */
public final class PersistentList<T> {
  final T newest;
  final @Nullable PersistentList<T> older;

  public PersistentList(T newest, @Nullable PersistentList<T> older) {
    this.newest = newest;
    this.older = older;
  }

  public static <T> List<T> oldestFirst(@Nullable PersistentList<T> chain) {
    List<T> items = new ArrayList<>();
    for (PersistentList<T> link = chain; link != null; link = link.older) {
      items.add(link.newest);
    }
    return items.reversed();
  }
}
