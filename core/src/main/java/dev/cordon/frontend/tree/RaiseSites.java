package dev.cordon.frontend.tree;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The places at which an Ada unit raises an exception because one of GNAT's checks has failed. */
public final class RaiseSites {
  private final Set<String> sites = new HashSet<>();

  public RaiseSites(TranslationUnit unit) {
    for (Declaration function : unit.definitions()) {
      TreeNode body = function.isFunction() ? function.definition() : null;
      if (body != null && body.is("body")) {
        for (TreeNode block : body.nodesFrom(3)) {
          for (TreeNode statement : block.nodesFrom(1)) {
            if (raiser(statement).isPresent()) {
              sites.add(key(function, statement));
            }
          }
        }
      }
    }
  }

  /** The run time's subprogram that the statement calls, if it is one that reports a check. */
  public static Optional<String> raiser(TreeNode statement) {
    if (!statement.is("call") || !statement.node(3).is("function")) {
      return Optional.empty();
    }
    String name = new Declaration(statement.node(3)).linkName();
    return name.startsWith("__gnat_rcheck_") || name.endsWith("__raise_assert_failure")
        ? Optional.of(name)
        : Optional.empty();
  }

  /** Whether this unit raises where another compilation of its source does. */
  public boolean contains(Declaration function, TreeNode raise) {
    return sites.contains(key(function, raise));
  }

  /**
   * The function tells the instances of a generic apart. The serial numbers in the names that GNAT
   * makes up, which follow a capital letter or a dot, depend on the checks.
   */
  private static String key(Declaration function, TreeNode raise) {
    return function.linkName().replaceAll("(?<=[A-Z.])\\d+", "")
        + " "
        + raise.location(0)
        + " "
        + raiser(raise).orElseThrow();
  }
}
