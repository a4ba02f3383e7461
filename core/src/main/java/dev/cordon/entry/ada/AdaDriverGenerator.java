package dev.cordon.entry.ada;

import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.DriverListing;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValueFactory;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.SequenceGenerator;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.project.Language;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeSet;

/** Writes all Ada drivers as one package, so that the compiler does layouts and initialisation. */
public final class AdaDriverGenerator implements SequenceGenerator {
  private final TargetMachine target;

  public AdaDriverGenerator(TargetMachine target) {
    this.target = target;
  }

  @Override
  public Language language() {
    return Language.ADA;
  }

  @Override
  public String draw(DrawFunction function, List<String> operands) {
    return AdaDriver.invocation("Cordon." + AdaPrelude.name(function), operands);
  }

  @Override
  public String select(String selector, List<String> alternatives) {
    return AdaSyntax.cases(selector, alternatives);
  }

  @Override
  public String returnNullIfZero(String number) {
    return "if " + number + " = 0 then\n   return null;\nend if;\n";
  }

  @Override
  public ValueFactory factory(SignatureNode type, FactoryRegistry factories) {
    return switch (type.text("family")) {
      case "discrete" -> new DiscreteFactory(type);
      case "fixed" -> new FixedPointFactory(type);
      case "float" -> new AdaFloatFactory(type);
      case "array" -> new AdaArrayFactory(type, factories);
      case "record" -> new RecordFactory(type, factories);
      case "access" ->
          PeripheralFactory.serves(type, target)
              ? new PeripheralFactory(type)
              : isHandle(type, factories)
                  ? new PrivateTypeFactory(type, factories)
                  : new AccessTypeFactory(type);
      case "callback" -> new AdaCallbackFactory(type);
      case "class" ->
          needsStandIn(type, factories)
              ? new StubTypeFactory(type)
              : new ClassWideFactory(type, factories);
      case "private" ->
          CharsPtrFactory.serves(type)
              ? new CharsPtrFactory(type)
              : new PrivateTypeFactory(type, factories);
      case "address" ->
          throw new NoDriverException("an address without a length does not say what lies there");
      default -> throw new NoDriverException("its type is incomplete");
    };
  }

  private static boolean needsStandIn(SignatureNode type, FactoryRegistry factories) {
    return !type.children("root").isEmpty()
        && type.children("member").stream().map(SignatureNode::type).noneMatch(factories::canMake);
  }

  /** An access type whose objects only its package can make. */
  private static boolean isHandle(SignatureNode type, FactoryRegistry factories) {
    return !type.children("operation").isEmpty() && !factories.canMake(type.item("target"));
  }

  @Override
  public EntryDriver call(SignatureNode subprogram, FactoryRegistry factories) {
    return new AdaDriver(subprogram, factories);
  }

  @Override
  public EntryDriver step(CallRoles roles, FactoryRegistry factories) {
    return roles.candidate().subprogram().has("origin")
        ? new AdaOriginStep(roles, factories)
        : new AdaCallStep(roles, factories);
  }

  @Override
  public String loop(String linkName, SequencedMap<Long, String> steps, Optional<String> omission) {
    return AdaPool.loop(linkName, steps, omission);
  }

  @Override
  public ClientProgram program(
      List<DecodedCall> calls, SequencedMap<CallbackPlan, List<String>> callbacks) {
    return AdaClientProgram.of(calls);
  }

  @Override
  public DriverListing listing(
      Map<SignatureNode, String> drivers,
      Map<SignatureNode, String> types,
      String loops,
      FactoryRegistry factories) {
    List<SignatureNode> subprograms = new ArrayList<>(drivers.keySet());
    types
        .keySet()
        .forEach(type -> subprograms.addAll(((AdaFactory) factories.of(type)).subprograms()));
    Set<String> units = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    units.add("System");
    types.keySet().forEach(type -> addUnits(type, units));
    for (SignatureNode subprogram : subprograms) {
      addUnits(subprogram, units);
      units.addAll(PreconditionFilter.units(subprogram));
    }
    units.remove("");
    DriverListing listing = new DriverListing();
    listing.add("pragma Ada_2022;\n" + withClauses(units));
    listing.add("package body Cordon_Drivers is\n" + AdaSyntax.indented(AdaPrelude.DECLARATIONS));
    types
        .keySet()
        .forEach(type -> listing.add(type, AdaSyntax.indented(factories.of(type).declarations())));
    types.forEach((type, code) -> listing.add(type, AdaSyntax.indented(code)));
    drivers.forEach((subprogram, code) -> listing.add(subprogram, AdaSyntax.indented(code)));
    listing.add(AdaSyntax.indented(loops) + "end Cordon_Drivers;");
    return listing;
  }

  /** The units that declare a type or a subprogram, and the types that its code names. */
  private static void addUnits(SignatureNode item, Set<String> units) {
    units.add(item.text("unit"));
    if (item.has("result")) {
      addMarkUnits(item.item("result"), units);
    }
    for (SignatureNode child : item.children()) {
      if (child.has("type")) {
        addMarkUnits(child.type(), units);
      }
    }
  }

  static void addMarkUnits(SignatureNode type, Set<String> units) {
    if (type.has("mark")) {
      units.add(type.text("unit"));
    } else if (type.is("access")) {
      addMarkUnits(type.item("target"), units);
    } else {
      addUnits(type, units);
    }
  }

  static String withClauses(Collection<String> units) {
    return AdaSyntax.each(units, unit -> "with " + unit + ";\n");
  }

  @Override
  public List<GeneratedSource> sources(String listing) {
    return List.of(
        new GeneratedSource("cordon_drivers.adb", listing),
        new GeneratedSource(
            "cordon_drivers.ads", "package Cordon_Drivers with Elaborate_Body is\nend;\n"));
  }
}
