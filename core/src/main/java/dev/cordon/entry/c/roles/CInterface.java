package dev.cordon.entry.c.roles;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.project.Language;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Which of a project's external functions are meant for its clients. */
final class CInterface {
  private final Map<String, Set<Path>> headersByFunction = new HashMap<>();
  private final Set<Path> publicHeaders;
  private final Contracts contracts;

  CInterface(List<SignatureNode> units, List<CFunction> functions, Contracts contracts) {
    this.contracts = contracts;
    functions.forEach(function -> headersByFunction.put(function.name(), new TreeSet<>()));
    Set<Path> headers = new HashSet<>();
    for (SignatureNode unit : units) {
      for (SignatureNode declaration : unit.children("declaration")) {
        Set<Path> known = headersByFunction.get(declaration.name());
        if (known != null) {
          known.add(pathOf(declaration));
          headers.add(pathOf(declaration));
        }
      }
    }
    publicHeaders = PublicHeaders.among(headers);
  }

  /**
   * Why a function is not public. One that no header declares and nothing calls can only be meant
   * for outside use.
   */
  Optional<String> whyHidden(CFunction function, boolean isReferenced) {
    if (!contracts.about(function.name(), Form.PRIVATE).isEmpty()) {
      return Optional.of("the contracts call it private");
    }
    if (!contracts.about(function.name(), Form.PUBLIC).isEmpty() || publicHeaders.isEmpty()) {
      return Optional.empty();
    }
    if (function.node().has("hidden")) {
      return Optional.of("its visibility is hidden");
    }
    if (headerOf(function).isPresent()) {
      return Optional.of("its name marks it as internal")
          .filter(_ -> function.name().startsWith("_"));
    }
    return Optional.of("no public header declares it")
        .filter(_ -> isReferenced || !headersOf(function).isEmpty());
  }

  /** The public header that declares it, as a client includes it. */
  Optional<String> headerOf(CFunction function) {
    return headersOf(function).stream()
        .filter(publicHeaders::contains)
        .findFirst()
        .map(PublicHeaders::spelling);
  }

  /** Whether a client sees the members of this struct. */
  boolean shows(SignatureNode struct) {
    if (struct.number("size") <= 0 || !struct.has("file")) {
      return false;
    }
    boolean isInSource =
        Language.of(struct.text("file")).isPresent() && !struct.text("file").endsWith(".h");
    return publicHeaders.isEmpty() || !isInSource;
  }

  private Set<Path> headersOf(CFunction function) {
    return headersByFunction.getOrDefault(function.name(), Set.of());
  }

  private static Path pathOf(SignatureNode item) {
    return Path.of(item.text("file")).toAbsolutePath().normalize();
  }
}
