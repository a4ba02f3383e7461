package dev.cordon.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * One file to compile.
 *
 * @param flags those of its project that affect its meaning; each is one word, with absolute paths
 * @param targets the programs and libraries that it is built for, where the build system tells
 */
public record SourceFile(
    Path file, Language language, Role role, List<String> flags, Set<String> targets) {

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

  public boolean offersEntries() {
    return role == Role.NAMED || role == Role.LISTED;
  }

  SourceFile as(Role other) {
    return new SourceFile(file, language, other, flags, targets);
  }
}
