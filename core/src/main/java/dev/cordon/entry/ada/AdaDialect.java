package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Dialect;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Factory;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Listing;
import dev.cordon.entry.driver.UnusableException;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.project.Language;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Writes all Ada drivers as one package, so that the compiler does layouts and initialisation. */
public final class AdaDialect implements Dialect {
  @Override
  public Language language() {
    return Language.ADA;
  }

  @Override
  public Factory factory(Item type, Factories factories) {
    return switch (type.text("family")) {
      case "discrete" -> new DiscreteFactory(type);
      case "fixed" -> new FixedFactory(type);
      case "float" -> new FloatFactory(type);
      case "array" -> new ArrayFactory(type, factories);
      case "record" -> new RecordFactory(type, factories);
      case "access" ->
          isHandle(type, factories) ? new PrivateFactory(type, factories) : new AccessFactory(type);
      case "callback" -> new CallbackFactory(type);
      case "class" ->
          needsStandIn(type, factories)
              ? new StandInFactory(type)
              : new ClassFactory(type, factories);
      case "private" ->
          CharsPtrFactory.serves(type)
              ? new CharsPtrFactory(type)
              : new PrivateFactory(type, factories);
      case "address" ->
          throw new UnusableException("an address without a length does not say what lies there");
      default -> throw new UnusableException("its type is incomplete");
    };
  }

  private static boolean needsStandIn(Item type, Factories factories) {
    return !type.children("root").isEmpty()
        && type.children("member").stream().map(Item::type).noneMatch(factories::canMake);
  }

  /** An access type whose objects only its package can make. */
  private static boolean isHandle(Item type, Factories factories) {
    return !type.children("operation").isEmpty() && !factories.canMake(type.item("target"));
  }

  @Override
  public Call call(Item subprogram, Factories factories) {
    return new AdaCall(subprogram, factories);
  }

  @Override
  public Listing listing(Map<Item, String> drivers, Set<Item> types, Factories factories) {
    List<Item> subprograms = new ArrayList<>(drivers.keySet());
    types.forEach(type -> subprograms.addAll(((AdaFactory) factories.of(type)).subprograms()));
    Set<String> units = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    units.add("System");
    types.forEach(type -> addUnits(type, units));
    for (Item subprogram : subprograms) {
      addUnits(subprogram, units);
      units.addAll(Preconditions.units(subprogram));
    }
    units.remove("");
    Listing listing = new Listing();
    listing.add("pragma Ada_2022;\n" + withClauses(units));
    listing.add("package body Cordon_Drivers is\n" + Code.indented(Support.DECLARATIONS));
    types.forEach(type -> listing.add(type, Code.indented(factories.of(type).declarations())));
    types.forEach(type -> listing.add(type, Code.indented(factories.of(type).definitions())));
    drivers.forEach((subprogram, code) -> listing.add(subprogram, Code.indented(code)));
    listing.add("end Cordon_Drivers;");
    return listing;
  }

  /** The units that declare a type or a subprogram, and the types that its code names. */
  private static void addUnits(Item item, Set<String> units) {
    units.add(item.text("unit"));
    if (item.has("result")) {
      addMarkUnits(item.item("result"), units);
    }
    for (Item child : item.children()) {
      if (child.has("type")) {
        addMarkUnits(child.type(), units);
      }
    }
  }

  private static void addMarkUnits(Item type, Set<String> units) {
    if (type.has("mark")) {
      units.add(type.text("unit"));
    } else if (type.is("access")) {
      addMarkUnits(type.item("target"), units);
    } else {
      addUnits(type, units);
    }
  }

  static String withClauses(Collection<String> units) {
    return Code.each(units, unit -> "with " + unit + ";\n");
  }

  @Override
  public List<GeneratedSource> sources(String listing) {
    return List.of(
        new GeneratedSource("cordon_drivers.adb", listing),
        new GeneratedSource(
            "cordon_drivers.ads", "package Cordon_Drivers with Elaborate_Body is\nend;\n"));
  }
}
