package dev.cordon.entry.ada;

import dev.cordon.entry.types.SignatureNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Evaluates a subprogram's preconditions in its caller, from their source text, and discards the
 * path unless they hold. That works under any assertion policy, and leaves a precondition that
 * fails in a nested call to be a finding.
 */
final class PreconditionFilter {
  private PreconditionFilter() {}

  /** {@code variables} name the actual of each parameter; one that has none is an empty string. */
  static String assume(SignatureNode subprogram, List<String> variables) {
    StringBuilder code = new StringBuilder();
    List<String> classWide = new ArrayList<>();
    for (SignatureNode precondition : subprogram.children("precondition")) {
      String block = block(precondition, subprogram.children("parameter"), variables);
      if (precondition.has("class")) {
        classWide.add(block);
      } else {
        code.append(block);
      }
    }
    // Any one of the class-wide preconditions is enough (RM 6.1.1).
    return classWide.isEmpty()
        ? code.toString()
        : code + AdaSyntax.cases("Cordon.Either (" + classWide.size() + ")", classWide);
  }

  /** The library units that the preconditions may name. */
  static List<String> units(SignatureNode subprogram) {
    return subprogram.children("precondition").stream()
        .flatMap(precondition -> context(precondition).stream())
        .map(clause -> clause.kind().equals("actual") ? clause.type() : clause)
        .map(named -> named.text("unit"))
        .toList();
  }

  private static String block(
      SignatureNode precondition, List<SignatureNode> parameters, List<String> variables) {
    StringBuilder actuals = new StringBuilder("pragma Unsuppress (All_Checks);\n");
    Set<String> declarations = new LinkedHashSet<>();
    Set<String> declared = new HashSet<>();
    List<SignatureNode> formals = precondition.children("formal");
    // An inherited precondition may call the parameters by each other's names.
    for (int i = 0; i < formals.size(); i++) {
      if (!variables.get(i).isEmpty()) {
        String mark = SubtypeMarks.ofObject(parameters.get(i).type());
        String renames = " : " + mark.replaceFirst("^not null ", "") + " renames ";
        actuals.append("Cordon_Actual_" + i + renames + variables.get(i) + ";\n");
        declarations.add(formals.get(i).name() + renames + "Cordon_Actual_" + i + ";\n");
        declared.add(formals.get(i).name().toLowerCase(Locale.ROOT));
      }
    }
    for (SignatureNode clause : context(precondition)) {
      if (clause.kind().startsWith("use")) {
        declarations.add(clause.kind() + " Standard." + clause.name() + ";\n");
      } else if (clause.kind().equals("actual")
          && clause.type().has("mark")
          && declared.add(clause.name().toLowerCase(Locale.ROOT))) {
        declarations.add(genericActual(clause));
      }
    }
    return AdaSyntax.block(
        actuals.toString(),
        AdaSyntax.block(
                String.join("", declarations),
                AdaSyntax.assume("Standard.Boolean ((\n" + expression(precondition) + "\n))"))
            + AdaSyntax.DISCARD_ON_EXCEPTION);
  }

  private static String genericActual(SignatureNode actual) {
    String mark = SubtypeMarks.of(actual.type());
    return actual.has("value")
        ? "%s : constant %s := %s;\n"
            .formatted(
                actual.name(), mark, DiscreteFactory.valueAt(actual.type(), actual.text("value")))
        : "subtype " + actual.name() + " is " + mark + ";\n";
  }

  /** The clauses that apply inside a scope, those of the scopes around it included. */
  private static Set<SignatureNode> context(SignatureNode scope) {
    Set<SignatureNode> clauses = new LinkedHashSet<>();
    for (SignatureNode child : scope.children()) {
      if (child.kind().equals("outer")) {
        clauses.addAll(context(child.item("scope")));
      } else if (!child.kind().equals("formal")) {
        clauses.add(child);
      }
    }
    return clauses;
  }

  private static String expression(SignatureNode precondition) {
    AdaLexer tokens =
        new AdaLexer(Path.of(precondition.text("file")), (int) precondition.number("offset"));
    if (tokens.accept("pragma")) {
      tokens.skipTo("(");
      tokens.advance();
    } else {
      tokens.skipTo(">");
      tokens.advance();
    }
    int start = tokens.position();
    if (tokens.accept("check") && tokens.accept("=") && tokens.accept(">")) {
      start = tokens.position();
    }
    tokens.skipTo(",", ";", ")", "is");
    return tokens.textSince(start).strip();
  }
}
