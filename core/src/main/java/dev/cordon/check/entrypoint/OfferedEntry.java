package dev.cordon.check.entrypoint;

import dev.cordon.ir.Location;
import java.util.List;
import java.util.Optional;

/**
 * A subprogram that the sources offer.
 *
 * @param name what selects it as an entry point
 * @param profile its parameters, as its language declares them
 * @param obstacle why it cannot be an entry point
 * @param roles what it does with handles and global state, as far as Cordon has learnt
 */
public record OfferedEntry(
    String name, String profile, Location declared, Optional<String> obstacle, List<String> roles) {
  OfferedEntry(String name, String profile, Location declared, Optional<String> obstacle) {
    this(name, profile, declared, obstacle, List.of());
  }
}
