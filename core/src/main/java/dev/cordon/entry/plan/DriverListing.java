package dev.cordon.entry.plan;

import dev.cordon.entry.types.SignatureNode;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Generated source that knows for which type or subprogram each line was written. */
public final class DriverListing {
  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Long, Optional<SignatureNode>> owners = new TreeMap<>();
  private long nextLine = 1;

  public void add(String code) {
    append(Optional.empty(), code);
  }

  public void add(SignatureNode owner, String code) {
    append(Optional.of(owner), code);
  }

  private void append(Optional<SignatureNode> owner, String code) {
    owners.put(nextLine, owner);
    for (String line : code.lines().toList()) {
      text.append(line).append('\n');
      nextLine++;
    }
  }

  public Optional<SignatureNode> ownerOf(long line) {
    return Optional.ofNullable(owners.floorEntry(line)).flatMap(Map.Entry::getValue);
  }

  public String text() {
    return text.toString();
  }
}
