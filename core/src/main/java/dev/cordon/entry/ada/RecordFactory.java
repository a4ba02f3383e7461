package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Lengths;
import dev.cordon.entry.driver.UnusableException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Records and record extensions: a choice of the form, and then an aggregate of it. */
final class RecordFactory extends AdaFactory {
  private final Factories factories;
  private final Optional<Item> ancestor;
  private final List<RecordForm> forms;

  RecordFactory(Item type, Factories factories) {
    super(type);
    this.factories = factories;
    ancestor = type.children("ancestor").stream().map(Item::type).findFirst();
    List<Discriminant> discrete = new ArrayList<>();
    List<Item> pointers = new ArrayList<>();
    for (Item discriminant : type.children("discriminant")) {
      if (discriminant.type().is("discrete") || discriminant.has("value")) {
        discrete.add(Discriminant.of(discriminant));
      } else {
        pointers.add(discriminant);
      }
    }
    forms = new RecordForm(discrete, pointers).extendedBy(type);
    if (forms.isEmpty()) {
      throw new UnusableException("its discriminants have no value");
    }
  }

  @Override
  public List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    madeAncestor().ifPresent(parent -> parts.add(new Part("its parent type", "", parent)));
    forms.stream()
        .flatMap(form -> form.components().stream())
        .distinct()
        .forEach(
            each ->
                parts.add(new Part("component " + each.name(), "." + each.name(), each.type())));
    return parts;
  }

  /** The hidden part of an abstract ancestor can only take its default values. */
  private Optional<Item> madeAncestor() {
    return ancestor.filter(parent -> !parent.has("abstract"));
  }

  @Override
  public boolean branches() {
    return forms.size() > 1 || !type.children("discriminant").isEmpty();
  }

  @Override
  String statements() {
    boolean partial =
        ancestor.filter(parent -> parent.has("abstract")).isPresent()
            && !ancestor.orElseThrow().text("unit").equals("Ada.Finalization");
    List<String> alternatives = forms.stream().map(this::statements).toList();
    return (partial ? Code.cut("an argument whose hidden components are not the defaults") : "")
        + (forms.size() == 1 ? alternatives.getFirst() : Code.oneOf(alternatives));
  }

  /**
   * An aggregate may evaluate its parts in any order, so they are made beforehand. Only limited
   * ones and access discriminants must be made in place.
   */
  private String statements(RecordForm form) {
    StringBuilder declarations = new StringBuilder();
    StringBuilder conditions = new StringBuilder();
    List<String> associations = new ArrayList<>();
    for (Discriminant discriminant : form.discriminants()) {
      declarations.append(declaration(discriminant, form));
      conditions.append(discriminant.conditions());
      associations.add(discriminant.item().name() + " => " + discriminant.value());
    }
    for (Item component : inOrderOfMaking(form)) {
      String value = make(component.type(), Code.DEPTH);
      if (!isMadeInPlace(component)) {
        String name = "Cordon_Component_" + component.name();
        declarations
            .append(name + " : constant " + Marks.ofObject(component.type()))
            .append(" := " + value + ";\n");
        value = name;
      }
      associations.add(component.name() + " => " + value);
    }
    Optional<String> parent =
        madeAncestor()
            .map(made -> Marks.of(made) + "'(" + make(made, Code.DEPTH) + ")")
            .or(() -> ancestor.map(Marks::of));
    return Code.block(
        declarations.toString(), conditions + "return " + aggregate(parent, associations) + ";\n");
  }

  private String declaration(Discriminant discriminant, RecordForm form) {
    List<Item> sized =
        form.components().stream()
            .map(Item::type)
            .filter(each -> outerDiscriminants(each).contains(discriminant.item().name()))
            .toList();
    if (sized.isEmpty()) {
      return discriminant.declare();
    }
    boolean flat = sized.stream().noneMatch(factories::branches);
    return discriminant.declareSize(
        flat ? Lengths.flat(discriminant.range().size()) : Lengths.BRANCHING);
  }

  private static boolean isMadeInPlace(Item component) {
    return component.type().has("limited") || component.kind().equals("discriminant");
  }

  private static List<Item> inOrderOfMaking(RecordForm form) {
    return form.components().stream()
        .sorted(Comparator.comparing(RecordFactory::isMadeInPlace))
        .toList();
  }

  private static String aggregate(Optional<String> parent, List<String> associations) {
    return "("
        + parent.map(part -> part + " with ").orElse("")
        + (associations.isEmpty() ? "null record" : String.join(", ", associations))
        + ")";
  }

  @Override
  public String literal(Decoder input) {
    RecordForm form = forms.size() == 1 ? forms.getFirst() : input.oneOf(forms);
    List<String> associations = new ArrayList<>();
    form.discriminants().forEach(each -> associations.add(each.association(input)));
    List<Item> components = inOrderOfMaking(form);
    int early = (int) components.stream().filter(each -> !isMadeInPlace(each)).count();
    read(components.subList(0, early), input, associations);
    Optional<String> parent =
        madeAncestor().map(input::literal).or(() -> ancestor.map(Marks::simple));
    read(components.subList(early, components.size()), input, associations);
    return aggregate(parent, associations);
  }

  private static void read(List<Item> components, Decoder input, List<String> associations) {
    components.forEach(each -> associations.add(each.name() + " => " + input.literal(each.type())));
  }
}
