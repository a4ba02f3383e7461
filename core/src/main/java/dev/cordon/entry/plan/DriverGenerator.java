package dev.cordon.entry.plan;

import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.project.Language;
import java.util.List;
import java.util.Map;

/** How drivers are written in one language. */
public interface DriverGenerator extends DriverSyntax {
  Language language();

  /** A new factory for the type. It throws {@link NoDriverException} where there can be none. */
  ValueFactory factory(SignatureNode type, FactoryRegistry factories);

  /** Throws {@link NoDriverException} where the subprogram cannot be called. */
  EntryDriver call(SignatureNode subprogram, FactoryRegistry factories);

  /**
   * Writes one source with all drivers.
   *
   * @param drivers the code of each, by its subprogram
   * @param types the code that makes each type which the drivers need
   * @param loops the code that calls the drivers which are steps
   */
  DriverListing listing(
      Map<SignatureNode, String> drivers,
      Map<SignatureNode, String> types,
      String loops,
      FactoryRegistry factories);

  /** The files to compile; the first holds the listing. */
  List<GeneratedSource> sources(String listing);
}
