package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.RaiseSites;
import dev.cordon.frontend.tree.TranslationUnit;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled Ada library unit. */
public final class AdaUnit {
  private final Path source;
  private final TranslationUnit export;
  private final LibraryInformation information;
  private final Map<String, String> spellings = new HashMap<>();

  private final @Nullable RaiseSites raiseSitesAsBuilt;

  AdaUnit(Path source, TranslationUnit export, LibraryInformation information) {
    this(source, export, information, null);
  }

  private AdaUnit(
      Path source,
      TranslationUnit export,
      LibraryInformation information,
      @Nullable RaiseSites raiseSitesAsBuilt) {
    this.raiseSitesAsBuilt = raiseSitesAsBuilt;
    this.source = source;
    this.export = export;
    this.information = information;
  }

  /** This unit with the code of a compilation in which no check is suppressed. */
  AdaUnit unsuppressed(byte[] code) {
    TranslationUnit checked = new TranslationUnit(export.name(), export.origin(), code);
    return new AdaUnit(source, checked, information, new RaiseSites(export));
  }

  /** The checks of the user's own build; null if the export is of that build. */
  public @Nullable RaiseSites raiseSitesAsBuilt() {
    return raiseSitesAsBuilt;
  }

  Path source() {
    return source;
  }

  public TranslationUnit export() {
    return export;
  }

  /** The name of its files, without their folder and ending. */
  public String stem() {
    return stemOf(DiskAccess.nameOf(source));
  }

  public static String stemOf(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot < 0 ? fileName : fileName.substring(0, dot);
  }

  /** The other files that the compiler read for it, without their folders. */
  public Set<String> namesRead() {
    Set<String> names = new HashSet<>(information.sourceFiles());
    names.remove(DiskAccess.nameOf(source));
    return names;
  }

  public boolean canBeMainProgram() {
    return information.canBeMainProgram();
  }

  /** Whether it names the other unit in a context clause. */
  public boolean withs(AdaUnit other) {
    return information.withedFiles().contains(DiskAccess.nameOf(other.source));
  }

  /** An identifier as its declaration spells it, if the unit knows it. */
  public synchronized Optional<String> spellingOf(String lowerCase) {
    if (spellings.isEmpty()) {
      spellings.putAll(information.spellings());
    }
    return Optional.ofNullable(spellings.get(lowerCase));
  }

  LibraryInformation information() {
    return information;
  }
}
