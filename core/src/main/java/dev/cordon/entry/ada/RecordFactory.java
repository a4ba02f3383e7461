package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Records and record extensions: a choice among the variants, and then an aggregate. */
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
  ValuePlan<String> statements() {
    boolean partial =
        ancestor.filter(parent -> parent.has("abstract")).isPresent()
            && !ancestor.orElseThrow().text("unit").equals("Ada.Finalization");
    List<ValuePlan<String>> alternatives = forms.stream().map(this::statements).toList();
    return (forms.size() == 1 ? alternatives.getFirst() : ValuePlan.oneOf(alternatives))
        .between(
            partial
                ? AdaSyntax.cut("an argument whose hidden components are not the defaults")
                : "",
            "");
  }

  /**
   * An aggregate may evaluate its parts in any order, so they are made beforehand. Only limited
   * ones and access discriminants must be made in place.
   */
  private ValuePlan<String> statements(RecordVariant form) {
    List<ValuePlan<String>> declarations = new ArrayList<>();
    List<ValuePlan<String>> associations = new ArrayList<>();
    for (Discriminant discriminant : form.discriminants()) {
      declarations.add(declaration(discriminant, form));
      associations.add(discriminant.association(declarations.getLast()));
    }
    for (SignatureNode component : inOrderOfMaking(form)) {
      ValuePlan<String> value = make(component.type(), AdaSyntax.DEPTH);
      if (!isMadeInPlace(component)) {
        String name = "Cordon_Component_" + component.name();
        declarations.add(
            value.between(
                name + " : constant " + SubtypeMarks.ofObject(component.type()) + " := ", ";\n"));
        value = new ValuePlan.Variable<>(name, value);
      }
      associations.add(AdaSyntax.association(component.name(), value));
    }
    ValuePlan<String> components =
        associations.isEmpty()
            ? new ValuePlan.Constant<>("null record", "null record")
            : AdaSyntax.commaSeparated(associations);
    String conditions = AdaSyntax.each(form.discriminants(), Discriminant::conditions);
    return AdaSyntax.block(
        ValuePlan.all(declarations),
        ancestorPart().then(components, String::concat).between(conditions + "return (", ");\n"),
        (_, aggregate) -> "(" + aggregate + ")");
  }

  /** What an extension aggregate starts with (RM 4.3.2); nothing if the type is no extension. */
  private ValuePlan<String> ancestorPart() {
    if (ancestor.isEmpty()) {
      return ValuePlan.code("");
    }
    SignatureNode parent = ancestor.orElseThrow();
    ValuePlan<String> part =
        madeAncestor().isPresent()
            ? make(parent, AdaSyntax.DEPTH).between(SubtypeMarks.of(parent) + "'(", ")")
            : new ValuePlan.Constant<>(SubtypeMarks.of(parent), SubtypeMarks.simple(parent));
    return part.between("", " with ").map(literal -> literal + " with ");
  }

  private ValuePlan<String> declaration(Discriminant discriminant, RecordVariant form) {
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
}
