package dev.cordon.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable hash trie: a changed copy shares all but one path with its original. */
public final class PersistentMap<K, V> {
  private static final int STEP = 5;

  private sealed interface Trie<K, V> {}

  /** The entries whose keys have one hash, as a list. */
  private record Leaf<K, V>(int hash, K key, V value, @Nullable Leaf<K, V> next)
      implements Trie<K, V> {}

  /** One child for each bit that is set in {@code present}. */
  private record Branch<K, V>(int present, List<Trie<K, V>> children) implements Trie<K, V> {
    int position(int bit) {
      return Integer.bitCount(present & (bit - 1));
    }
  }

  private final Trie<K, V> root;

  private PersistentMap(Trie<K, V> root) {
    this.root = root;
  }

  public static <K, V> PersistentMap<K, V> empty() {
    return new PersistentMap<>(new Branch<>(0, List.of()));
  }

  public @Nullable V get(K key) {
    int hash = key.hashCode();
    Trie<K, V> trie = root;
    for (int shift = 0; trie instanceof Branch<K, V> branch; shift += STEP) {
      int bit = bit(hash, shift);
      if ((branch.present & bit) == 0) {
        return null;
      }
      trie = branch.children.get(branch.position(bit));
    }
    for (Leaf<K, V> leaf = (Leaf<K, V>) trie; leaf != null; leaf = leaf.next) {
      if (leaf.key.equals(key)) {
        return leaf.value;
      }
    }
    return null;
  }

  public PersistentMap<K, V> with(K key, V value) {
    return new PersistentMap<>(insert(root, new Leaf<>(key.hashCode(), key, value, null), 0));
  }

  /** Puts every entry into the target, and returns that. */
  public <M extends Map<K, V>> M copyInto(M target) {
    copy(root, target);
    return target;
  }

  private void copy(Trie<K, V> trie, Map<K, V> target) {
    if (trie instanceof Branch<K, V> branch) {
      for (Trie<K, V> child : branch.children) {
        copy(child, target);
      }
      return;
    }
    for (Leaf<K, V> leaf = (Leaf<K, V>) trie; leaf != null; leaf = leaf.next) {
      target.put(leaf.key, leaf.value);
    }
  }

  private Trie<K, V> insert(Trie<K, V> trie, Leaf<K, V> entry, int shift) {
    if (trie instanceof Leaf<K, V> leaf) {
      return leaf.hash == entry.hash
          ? replace(leaf, entry)
          : insert(new Branch<>(bit(leaf.hash, shift), List.of(leaf)), entry, shift);
    }
    Branch<K, V> branch = (Branch<K, V>) trie;
    int bit = bit(entry.hash, shift);
    int position = branch.position(bit);
    List<Trie<K, V>> children = new ArrayList<>(branch.children);
    if ((branch.present & bit) == 0) {
      children.add(position, entry);
    } else {
      children.set(position, insert(children.get(position), entry, shift + STEP));
    }
    return new Branch<>(branch.present | bit, children);
  }

  private Leaf<K, V> replace(@Nullable Leaf<K, V> list, Leaf<K, V> entry) {
    if (list == null) {
      return entry;
    }
    return list.key.equals(entry.key)
        ? new Leaf<>(entry.hash, entry.key, entry.value, list.next)
        : new Leaf<>(list.hash, list.key, list.value, replace(list.next, entry));
  }

  private static int bit(int hash, int shift) {
    return 1 << ((hash >>> shift) & ((1 << STEP) - 1));
  }
}
