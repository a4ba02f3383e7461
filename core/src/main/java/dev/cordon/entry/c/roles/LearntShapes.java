package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Annotates parameters, members and types with what the code shows about their values. */
final class LearntShapes {
  private static final List<String> ALLOCATORS = List.of("realloc", "calloc", "alloc", "free");
  private static final Set<String> FORMATS = Set.of("fmt", "format");
  private static final Set<String> CURSORS =
      Set.of("next", "in", "out", "src", "dst", "input", "output");

  private LearntShapes() {}

  static void ofParameters(CFunction function) {
    List<SignatureNode> parameters = function.parameters();
    for (int position = 0; position < parameters.size(); position++) {
      SignatureNode parameter = parameters.get(position);
      if (!parameter.type().is("pointer")) {
        continue;
      }
      SignatureNode target = parameter.type().item("target");
      if (target.is("void")) {
        parameter.annotate(
            function.effects().accesses(function.index(position)) ? "unsized" : "token", "1");
      } else if (function.onlyWrites(position) && target.has("character")) {
        parameter.annotate("unsized", "1");
      } else if (function.onlyWrites(position)
          && target.number("size") > 0
          && holdsPointers(target)) {
        parameter.annotate("output", "1");
      } else if (function.onlyWrites(position)) {
        parameter.annotate("written", "1");
      }
    }
    if (function.node().has("variadic")
        && !parameters.isEmpty()
        && !function.name().contains("scan")
        && (function.node().has("format") || IdentifierWords.says(parameters.getLast(), FORMATS))) {
      function.node().annotate("prints", "1");
    }
    ofCallbacks(parameters);
  }

  /**
   * A pointer type with a name of its own has a hidden header if a function steps back from it by a
   * constant. Only the library can make such a pointer.
   */
  static void ofHeaders(List<CFunction> functions, List<SignatureNode> units) {
    Set<String> headed = new HashSet<>();
    for (CFunction function : functions) {
      for (int position = 0; position < function.result(); position++) {
        SignatureNode type = function.typeAt(position);
        if (aliasOf(type).isPresent() && function.stepsBackFrom(position)) {
          headed.add(aliasOf(type).orElseThrow());
        }
      }
    }
    for (SignatureNode unit : headed.isEmpty() ? List.<SignatureNode>of() : units) {
      for (SignatureNode type : unit.knownTypes()) {
        aliasOf(type).filter(headed::contains).ifPresent(name -> type.annotate("headed", name));
      }
    }
  }

  private static Optional<String> aliasOf(SignatureNode type) {
    return type.is("pointer") && !type.name().isEmpty() && type.item("target").is("integer")
        ? Optional.of(type.name())
        : Optional.empty();
  }

  static void ofTypes(SignatureNode unit, HandleKinds kinds) {
    for (SignatureNode type : unit.knownTypes()) {
      if ((type.is("struct") || type.is("union")) && kinds.has(HandlePassing.keyOf(type))) {
        type.annotate("handle", "1");
      } else {
        ofCallbacks(type.children("field"));
      }
    }
  }

  /**
   * In a streaming interface, the client puts its buffers into the handle. They are the pointers to
   * bytes, with a count after them, that the library moves on and never sets.
   */
  static void ofStreams(HandleType type) {
    List<SignatureNode> fields = type.object.children("field");
    for (int i = 0; type.isShown && i + 1 < fields.size(); i++) {
      SignatureNode field = fields.get(i);
      SignatureNode count = fields.get(i + 1);
      int offset = (int) field.number("bit") / Byte.SIZE;
      boolean isAvailable = IdentifierWords.says(count, Set.of("avail"));
      if (field.type().is("pointer")
          && field.type().item("target").number("size") == 1
          && count.type().is("integer")
          && IdentifierWords.says(field, CURSORS)
          && (isAvailable
              || (IdentifierWords.saysLength(count)
                  && type.sites.stream()
                      .noneMatch(
                          site -> !site.isResult() && site.effects().assigns(site.index(), offset))
                  && type.sources().stream().noneMatch(HandleSite::isResult)))) {
        for (HandleSite site : type.sites) {
          if (type.isTaken(site)
              && site.isPointer()
              && site.function().bytesReadFirst(site.position()).get(offset)) {
            SignatureNode parameter = site.function().parameters().get(site.position());
            parameter.annotate("streams", (parameter.text("streams") + " " + i).strip());
          }
        }
      }
    }
  }

  /** Each callback gets a type of its own, which knows the name of its slot. */
  private static void ofCallbacks(List<SignatureNode> slots) {
    List<SignatureNode> callbacks =
        slots.stream()
            .filter(slot -> slot.type().is("pointer") && slot.type().item("target").is("function"))
            .toList();
    Optional<SignatureNode> allocator =
        callbacks.stream()
            .filter(
                slot ->
                    serviceOf(slot).matches("c?alloc")
                        && profileOf(slot).item("result").is("pointer"))
            .findFirst();
    for (SignatureNode slot : callbacks) {
      SignatureNode type = slot.type().copy();
      type.annotate("slot", slot.name());
      String service = serviceOf(slot);
      if (service.equals("free")
          ? allocator.isPresent()
          : !service.isEmpty() && profileOf(slot).item("result").is("pointer")) {
        type.annotate("service", service);
        List<SignatureNode> ofAllocator = profileOf(allocator.orElse(slot)).children("parameter");
        if (!ofAllocator.isEmpty() && ofAllocator.getFirst().type().is("pointer")) {
          type.annotate("context_first", "1");
        }
      }
      slot.annotate("type", type.text("id"));
    }
  }

  private static String serviceOf(SignatureNode slot) {
    String name = (slot.name() + " " + slot.type().name()).toLowerCase(Locale.ROOT);
    return ALLOCATORS.stream()
        .filter(name.replace("dealloc", "free")::contains)
        .findFirst()
        .orElse("");
  }

  private static SignatureNode profileOf(SignatureNode slot) {
    return slot.type().item("target");
  }

  private static boolean holdsPointers(SignatureNode type) {
    return type.is("pointer")
        || (type.is("array") && holdsPointers(type.item("element")))
        || type.children("field").stream().anyMatch(field -> holdsPointers(field.type()));
  }
}
