package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The operations with which a client makes and changes values of a private type.
 *
 * @param origins the ways to make a value, starting with those that need no other value of the
 *     program's private or class-wide types
 * @param simpleOrigins how many of the origins need no such value
 */
record PrivateTypeOperations(
    List<ValueConstructor> origins, int simpleOrigins, List<PackageOperation> mutators) {
  /** A client does not go on using what it has passed to one of these. */
  private static final Set<String> DESTRUCTORS =
      Set.of(
          "adjust",
          "close",
          "deallocate",
          "destroy",
          "dispose",
          "finalize",
          "free",
          "release",
          "unref");

  /**
   * The constructors that are used for predefined types. They reach the values that matter, and the
   * others would only add paths.
   */
  private static final Set<String> PREDEFINED_ORIGINS =
      Set.of(
          "to_unbounded_string",
          "to_unbounded_wide_string",
          "to_unbounded_wide_wide_string",
          "to_bounded_string",
          "clock",
          "standard_input",
          "standard_output",
          "time_of",
          "to_time_span");

  /** A predefined container is filled with the first of these procedures that it has. */
  private static final List<String> PREDEFINED_MUTATORS =
      List.of("append", "include", "replace_element");

  static PrivateTypeOperations of(SignatureNode type, FactoryRegistry factories) {
    List<PackageOperation> operations =
        type.children("operation").stream()
            .map(each -> new PackageOperation(each.item("subprogram"), type, factories))
            .filter(each -> isWanted(each, type) && each.isUsable(factories))
            .toList();
    List<PackageOperation> makers = operations.stream().filter(each -> !each.isMutator()).toList();
    if (type.has("predefined") && !makers.isEmpty()) {
      Map<String, ValueConstructor> byName = new LinkedHashMap<>();
      makers.forEach(maker -> byName.putIfAbsent(maker.name(), new ValueConstructor.Result(maker)));
      return new PrivateTypeOperations(List.copyOf(byName.values()), byName.size(), List.of());
    }
    Optional<DiscriminantConstraint> declarable = DiscriminantConstraint.of(type, factories);
    List<ValueConstructor> origins = new ArrayList<>();
    List<ValueConstructor> compound = new ArrayList<>();
    if (!type.has("limited")) {
      type.children("constant")
          .forEach(each -> origins.add(new ValueConstructor.Constant(each.name())));
    }
    boolean founded = !origins.isEmpty();
    for (PackageOperation maker : makers) {
      Optional<ValueConstructor> origin =
          maker.isFunction()
              ? Optional.of(new ValueConstructor.Result(maker))
              : declarable.map(each -> new ValueConstructor.Declared(each, Optional.of(maker)));
      origin.ifPresent(isSimple(maker) ? origins::add : compound::add);
      founded |= origin.isPresent() && !maker.needsOwnType();
    }
    // An object without default initialisation is used only if there is no other way to a first
    // value.
    if (declarable.isPresent() && (type.has("initialised") || !founded)) {
      origins.addFirst(new ValueConstructor.Declared(declarable.orElseThrow(), Optional.empty()));
    } else if (!founded) {
      throw new NoDriverException(
          SubtypeMarks.simple(type)
              + " is opaque, and has neither a default value nor a constructor that can be called");
    }
    int simple = origins.isEmpty() ? compound.size() : origins.size();
    origins.addAll(compound);
    Stream<PackageOperation> mutators = operations.stream().filter(PackageOperation::isMutator);
    if (type.has("predefined")) {
      Comparator<PackageOperation> byRank =
          Comparator.comparingInt(each -> PREDEFINED_MUTATORS.indexOf(lowerName(each)));
      mutators =
          mutators.min(byRank.thenComparingInt(each -> each.argumentTypes().size())).stream();
    }
    return new PrivateTypeOperations(origins, simple, mutators.toList());
  }

  private static boolean isWanted(PackageOperation operation, SignatureNode type) {
    String name = lowerName(operation);
    if (!type.has("predefined")) {
      return !DESTRUCTORS.contains(name);
    }
    if (operation.isFunction()) {
      return !operation.needsOwnType() && PREDEFINED_ORIGINS.contains(name);
    }
    return !operation.needsOwnType() && PREDEFINED_MUTATORS.contains(name);
  }

  private static String lowerName(PackageOperation operation) {
    return operation.name().toLowerCase(Locale.ROOT);
  }

  /** Whether the constructors make every value of the type, as {@code To_Unbounded_String} does. */
  boolean reachAll(SignatureNode type) {
    return type.has("predefined")
        && origins.getFirst() instanceof ValueConstructor.Result(PackageOperation function)
        && lowerName(function).startsWith("to_");
  }

  private static boolean isSimple(PackageOperation maker) {
    return maker.argumentTypes().stream()
        .noneMatch(type -> type.is("class") || (type.is("private") && !type.has("predefined")));
  }

  /** The types of the arguments and access discriminants that these operations need. */
  List<SignatureNode> ingredients() {
    List<SignatureNode> types = new ArrayList<>();
    operations().forEach(operation -> types.addAll(operation.argumentTypes()));
    for (ValueConstructor origin : origins) {
      if (origin instanceof ValueConstructor.Declared declared) {
        declared.constraint().pointers().forEach(pointer -> types.add(pointer.type()));
      }
    }
    return types;
  }

  List<PackageOperation> operations() {
    List<PackageOperation> operations = new ArrayList<>(mutators);
    for (ValueConstructor origin : origins) {
      switch (origin) {
        case ValueConstructor.Result(PackageOperation function) -> operations.add(function);
        case ValueConstructor.Declared declared ->
            declared.initialiser().ifPresent(operations::add);
        case ValueConstructor.Constant _ -> {}
      }
    }
    return operations;
  }
}
