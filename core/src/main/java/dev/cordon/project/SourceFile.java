package dev.cordon.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * One file to compile.
 *
 * @param flags those of its project that affect its meaning; each is one word, with absolute paths
 * @param targets the programs and libraries that it is built for, where the build system tells
 * @param otherFlags those of the further configurations in which it is built
 */
public record SourceFile(
    Path file,
    Language language,
    Role role,
    List<String> flags,
    Set<String> targets,
    List<List<String>> otherFlags) {

  /** Why a file takes part. */
  public enum Role {
    /** The user named it. It offers entry points, and must compile. */
    NAMED,
    /** A project file lists it. It offers entry points. */
    LISTED,
    /** It only gives definitions to the others. */
    SUPPORTING,
    /** Its definitions replace all others. */
    MODEL
  }

  SourceFile(Path file, Language language, Role role, List<String> flags, Set<String> targets) {
    this(file, language, role, flags, targets, List.of());
  }

  public boolean offersEntries() {
    return role == Role.NAMED || role == Role.LISTED;
  }
}
