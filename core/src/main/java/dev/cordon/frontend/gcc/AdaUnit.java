package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.TranslationUnit;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A compiled Ada library unit. */
public final class AdaUnit {
  private final Path source;
  private final TranslationUnit export;
  private final LibraryInformation information;
  private final Map<String, String> spellings = new HashMap<>();

  AdaUnit(Path source, TranslationUnit export, LibraryInformation information) {
    this.source = source;
    this.export = export;
    this.information = information;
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
