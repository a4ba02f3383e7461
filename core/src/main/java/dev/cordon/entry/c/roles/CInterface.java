package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.project.Language;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a project's external functions are meant for its clients. */
final class CInterface {
  private final Map<String, Set<Path>> headersByFunction = new HashMap<>();
  private final Set<Path> publicHeaders;
  private final Contracts contracts;
  private final Set<String> inline = new HashSet<>();

  /** What the project's headers declare, and no checked file defines. */
  private final Set<String> absent = new HashSet<>();

  /** The types of object that the public external functions take or give. */
  private final Set<String> objectTypes = new HashSet<>();

  CInterface(List<SignatureNode> units, List<CFunction> functions, Contracts contracts) {
    this.contracts = contracts;
    functions.forEach(function -> headersByFunction.put(function.name(), new TreeSet<>()));
    for (SignatureNode unit : units) {
      for (SignatureNode declaration : unit.children("declaration")) {
        Set<Path> known = headersByFunction.get(declaration.name());
        if (known != null) {
          known.add(PublicHeaders.pathOf(declaration));
        } else {
          absent.add(declaration.name());
        }
      }
    }
    publicHeaders = PublicHeaders.of(units);
    for (CFunction function : functions) {
      if (function.isInline()) {
        inline.add(function.name());
      } else if (publicHeaders.isEmpty() || headerOf(function).isPresent()) {
        objectTypes.addAll(objectTypesOf(function));
      }
    }
  }

  /**
   * Why a function is not public. One that no header declares and nothing calls can only be meant
   * for outside use.
   */
  Optional<String> whyHidden(CFunction function, boolean isReferenced) {
    if (!contracts.about(function.name(), Form.PRIVATE).isEmpty()) {
      return Optional.of("the contracts call it private");
    }
    if (!contracts.about(function.name(), Form.PUBLIC).isEmpty()) {
      return Optional.empty();
    }
    if (function.isInline()) {
      return whyInlineIsHidden(function, isReferenced);
    }
    if (publicHeaders.isEmpty()) {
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

  /**
   * A header may serve more files than are checked, and a client of these cannot call into those.
   */
  Optional<String> whyUnlinkable(CFunction function) {
    return function.isInline()
        ? absentCallee(function.code(), new HashSet<>())
            .map(name -> "it calls " + name + ", which the sources do not define")
        : Optional.empty();
  }

  private Optional<String> absentCallee(Function code, Set<Function> seen) {
    return Dataflow.mentioned(code.body()).stream()
        .filter(Function.class::isInstance)
        .map(Function.class::cast)
        .filter(seen::add)
        .flatMap(
            callee ->
                absent.contains(callee.linkName())
                    ? Stream.of(callee.linkName())
                    : inline.contains(callee.name())
                        ? absentCallee(callee, seen).stream()
                        : Stream.empty())
        .findFirst();
  }

  /** Whatever can change what the external functions work on is part of the interface. */
  private Optional<String> whyInlineIsHidden(CFunction function, boolean isReferenced) {
    if (function.name().startsWith("_") || PublicHeaders.isNamedPrivate(function.name())) {
      return Optional.of("its name marks it as internal");
    }
    boolean isInInterface =
        publicHeaders.isEmpty() || publicHeaders.contains(PublicHeaders.pathOf(function.node()));
    Set<String> own = objectTypesOf(function);
    boolean sharesState =
        !function.effects().variablesChanged().isEmpty()
            || (isInInterface ? !own.isEmpty() : !Collections.disjoint(own, objectTypes));
    return sharesState || (isInInterface && !isReferenced)
        ? Optional.empty()
        : Optional.of("it looks like a helper of the library's own");
  }

  private static Set<String> objectTypesOf(CFunction function) {
    return HandleSite.of(function).stream()
        .map(HandleSite::key)
        .filter(key -> !key.equals(HandlePassing.UNTYPED))
        .collect(Collectors.toSet());
  }

  /** The public header that declares it, as a client includes it. */
  Optional<String> headerOf(CFunction function) {
    if (function.isInline()) {
      return Optional.of(PublicHeaders.spelling(PublicHeaders.pathOf(function.node())));
    }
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
}
