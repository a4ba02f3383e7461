package dev.cordon.entry.c;

import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The conditions that the contracts require of a call. */
final class CPreconditions {
  private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*");
  private static final Pattern ARITHMETIC = Pattern.compile("[\\w\\s()<>=!&|+*/%~^?:.-]*");

  private CPreconditions() {}

  /**
   * A condition on numbers and null pointers is evaluated before the call. Any other needs types
   * that the driver lacks, so the path is discarded where an assertion with that text fails.
   */
  static String assume(SignatureNode function) {
    StringBuilder code = new StringBuilder();
    List<String> asserted = new ArrayList<>();
    for (String condition : function.text("requires").lines().toList()) {
      Optional<String> evaluated = overArguments(condition, function.children("parameter"));
      evaluated.ifPresent(text -> code.append("__cordon_assume(!!(" + text + "));\n"));
      asserted.add(CLiterals.quoted(condition));
    }
    if (!asserted.isEmpty()) {
      code.append(
          "static const char *const required[] = {" + String.join(", ", asserted) + ", 0};\n");
      code.append("__cordon_preconditions = required;\n");
    }
    return code.toString();
  }

  private static Optional<String> overArguments(String condition, List<SignatureNode> parameters) {
    List<String> names = parameters.stream().map(SignatureNode::name).toList();
    boolean isPlain =
        ARITHMETIC.matcher(condition).matches()
            && !condition.matches("(.*[(&|!<>=]\\s*)?\\*.*")
            && NAME.matcher(condition)
                .results()
                .allMatch(name -> names.contains(name.group()) || name.group().equals("NULL"));
    return Optional.of(condition)
        .filter(_ -> isPlain)
        .map(
            text ->
                NAME.matcher(text)
                    .replaceAll(
                        name ->
                            name.group().equals("NULL") ? "0" : "a" + names.indexOf(name.group())));
  }
}
