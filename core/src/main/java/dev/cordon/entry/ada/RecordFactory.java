package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Records and record extensions: a choice of the form, and then an aggregate of it. */
final class RecordFactory extends AdaFactory {
  private final FactoryRegistry factories;
  private final Optional<SignatureNode> ancestor;
  private final List<RecordVariant> forms;

  RecordFactory(SignatureNode type, FactoryRegistry factories) {
    super(type);
    this.factories = factories;
    ancestor = type.children("ancestor").stream().map(SignatureNode::type).findFirst();
    List<Discriminant> discrete = new ArrayList<>();
    List<SignatureNode> pointers = new ArrayList<>();
    for (SignatureNode discriminant : type.children("discriminant")) {
      if (discriminant.type().is("discrete") || discriminant.has("value")) {
        discrete.add(Discriminant.of(discriminant));
      } else {
        pointers.add(discriminant);
      }
    }
    forms = new RecordVariant(discrete, pointers).extendedBy(type);
    if (forms.isEmpty()) {
      throw new NoDriverException("its discriminants have no value");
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
  private Optional<SignatureNode> madeAncestor() {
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
    return (partial
            ? AdaSyntax.cut("an argument whose hidden components are not the defaults")
            : "")
        + (forms.size() == 1 ? alternatives.getFirst() : AdaSyntax.oneOf(alternatives));
  }

  /**
   * An aggregate may evaluate its parts in any order, so they are made beforehand. Only limited
   * ones and access discriminants must be made in place.
   */
  private String statements(RecordVariant form) {
    StringBuilder declarations = new StringBuilder();
    StringBuilder conditions = new StringBuilder();
    List<String> associations = new ArrayList<>();
    for (Discriminant discriminant : form.discriminants()) {
      declarations.append(declaration(discriminant, form));
      conditions.append(discriminant.conditions());
      associations.add(discriminant.item().name() + " => " + discriminant.value());
    }
    for (SignatureNode component : inOrderOfMaking(form)) {
      String value = make(component.type(), AdaSyntax.DEPTH);
      if (!isMadeInPlace(component)) {
        String name = "Cordon_Component_" + component.name();
        declarations
            .append(name + " : constant " + SubtypeMarks.ofObject(component.type()))
            .append(" := " + value + ";\n");
        value = name;
      }
      associations.add(component.name() + " => " + value);
    }
    Optional<String> parent =
        madeAncestor()
            .map(made -> SubtypeMarks.of(made) + "'(" + make(made, AdaSyntax.DEPTH) + ")")
            .or(() -> ancestor.map(SubtypeMarks::of));
    return AdaSyntax.block(
        declarations.toString(), conditions + "return " + aggregate(parent, associations) + ";\n");
  }

  private String declaration(Discriminant discriminant, RecordVariant form) {
    List<SignatureNode> sized =
        form.components().stream()
            .map(SignatureNode::type)
            .filter(each -> outerDiscriminants(each).contains(discriminant.item().name()))
            .toList();
    if (sized.isEmpty()) {
      return discriminant.declare();
    }
    boolean flat = sized.stream().noneMatch(factories::branches);
    return discriminant.declareSize(
        flat ? LengthLimits.flat(discriminant.range().size()) : LengthLimits.BRANCHING);
  }

  private static boolean isMadeInPlace(SignatureNode component) {
    return component.type().has("limited") || component.kind().equals("discriminant");
  }

  private static List<SignatureNode> inOrderOfMaking(RecordVariant form) {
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
  public String literal(PlanDecoder input) {
    RecordVariant form = forms.size() == 1 ? forms.getFirst() : input.oneOf(forms);
    List<String> associations = new ArrayList<>();
    form.discriminants().forEach(each -> associations.add(each.association(input)));
    List<SignatureNode> components = inOrderOfMaking(form);
    int early = (int) components.stream().filter(each -> !isMadeInPlace(each)).count();
    read(components.subList(0, early), input, associations);
    Optional<String> parent =
        madeAncestor().map(input::literal).or(() -> ancestor.map(SubtypeMarks::simple));
    read(components.subList(early, components.size()), input, associations);
    return aggregate(parent, associations);
  }

  private static void read(
      List<SignatureNode> components, PlanDecoder input, List<String> associations) {
    components.forEach(each -> associations.add(each.name() + " => " + input.literal(each.type())));
  }
}
