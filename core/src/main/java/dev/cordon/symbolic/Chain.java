package dev.cordon.symbolic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable list that grows at its newest end; null is the empty one. */
final class Chain<T> {
  private final T newest;
  private final @Nullable Chain<T> older;

  Chain(T newest, @Nullable Chain<T> older) {
    this.newest = newest;
    this.older = older;
  }

  static <T> List<T> oldestFirst(@Nullable Chain<T> chain) {
    List<T> items = new ArrayList<>();
    for (Chain<T> link = chain; link != null; link = link.older) {
      items.add(link.newest);
    }
    return items.reversed();
  }
}
