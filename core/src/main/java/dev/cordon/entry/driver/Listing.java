package dev.cordon.entry.driver;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Generated source that knows for which type or subprogram each line was written. */
public final class Listing {
  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Long, Optional<Item>> owners = new TreeMap<>();
  private long nextLine = 1;

  public void add(String code) {
    append(Optional.empty(), code);
  }

  public void add(Item owner, String code) {
    append(Optional.of(owner), code);
  }

  private void append(Optional<Item> owner, String code) {
    owners.put(nextLine, owner);
    for (String line : code.lines().toList()) {
      text.append(line).append('\n');
      nextLine++;
    }
  }

  public Optional<Item> ownerOf(long line) {
    return Optional.ofNullable(owners.floorEntry(line)).flatMap(Map.Entry::getValue);
  }

  public String text() {
    return text.toString();
  }
}
