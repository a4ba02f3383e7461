package dev.cordon.entry.driver;

import dev.cordon.frontend.GeneratedSource;
import dev.cordon.project.Language;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How drivers are written in one language. */
public interface Dialect {
  Language language();

  /** A new factory for the type. It throws {@link UnusableException} where there can be none. */
  Factory factory(Item type, Factories factories);

  /** Throws {@link UnusableException} where the subprogram cannot be called. */
  Call call(Item subprogram, Factories factories);

  /**
   * Writes one source with all drivers.
   *
   * @param drivers the code of each, by its subprogram
   * @param types those whose factories the drivers need
   */
  Listing listing(Map<Item, String> drivers, Set<Item> types, Factories factories);

  /** The files to compile; the first holds the listing. */
  List<GeneratedSource> sources(String listing);
}
