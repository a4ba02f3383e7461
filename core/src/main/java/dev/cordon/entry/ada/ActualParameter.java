package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Optional;

/** The variable that a driver passes for one parameter. */
record ActualParameter(SignatureNode parameter, FactoryRegistry factories) {
  static boolean isScalar(SignatureNode type) {
    return type.is("discrete") || type.is("float") || type.is("fixed");
  }

  SignatureNode type() {
    return parameter.type();
  }

  /** The type whose factory is used. */
  SignatureNode madeType() {
    return handle().orElse(type());
  }

  /**
   * The access type through which a client gets objects of this opaque type, if it cannot declare
   * them.
   */
  private Optional<SignatureNode> handle() {
    boolean isAnonymous = type().is("access") && !type().has("mark");
    List<SignatureNode> handles = (isAnonymous ? type().item("target") : type()).children("handle");
    return handles.isEmpty() || factories.canMake(type())
        ? Optional.empty()
        : handles.stream().map(SignatureNode::type).filter(factories::canMake).findFirst();
  }

  /** The variable has the parameter's name, since reports show it. */
  String variable() {
    return parameter.name();
  }

  private boolean isOut() {
    return parameter.text("mode").equals("out");
  }

  /** Whether the variable is declared without a value, as callers do for a result. */
  boolean isBlank() {
    SignatureNode type = type();
    boolean definite =
        type.has("constrained")
            || (!type.children("discriminant").isEmpty()
                && type.children("discriminant").getFirst().has("defaulted"));
    return isOut()
        && !type.has("not_null")
        && !type.has("task")
        && !type.has("indefinite")
        && !type.is("class")
        && (definite || !(type.is("array") || type.is("record") || type.is("private")));
  }

  /**
   * The factory of an unconstrained array, if it can declare the variable with exactly the array's
   * size.
   */
  private Optional<AdaArrayFactory> exactArray() {
    return type().is("array")
            && !type().has("predicate")
            && !type().has("constrained")
            && !parameter.has("aliased")
            && factories.of(type()) instanceof AdaArrayFactory array
        ? Optional.of(array)
        : Optional.empty();
  }

  /** Declares the variable on the stack. The literal of a blank variable is empty. */
  ValuePlan<String> declare(String depth) {
    String start =
        variable()
            + (parameter.has("aliased") ? " : aliased " : " : ")
            + SubtypeMarks.ofObject(type());
    if (isBlank()) {
      return ValuePlan.code(start + ";\n");
    }
    if (handle().isPresent()) {
      return AdaFactory.make(madeType(), depth)
          .within(this::declareThroughHandle)
          .map(handle -> type().is("access") ? handle : handle + ".all");
    }
    return exactArray()
        .map(
            array ->
                isOut()
                    ? array.declareEmpty(variable(), depth)
                    : array.declareObject(variable(), depth))
        .orElseGet(() -> AdaFactory.make(type(), depth).between(start + " := ", ";\n"));
  }

  private String declareThroughHandle(String handle) {
    String view =
        type().is("access")
            ? " := Cordon_Handle_%1$s.all'Unchecked_Access;\n"
            : " renames Cordon_Handle_%1$s.all;\n";
    return ("""
            Cordon_Handle_%1$s : aliased constant %2$s := %3$s;
            pragma Assert (Cordon.Holds (not (Cordon_Handle_%1$s in null)));
            Cordon_Is_Kept_%1$s : constant Standard.Boolean :=
              Cordon.Kept (Cordon_Handle_%1$s'Address, Cordon_Handle_%1$s'Size / 8);
            %1$s : %4$s"""
            + view)
        .formatted(variable(), SubtypeMarks.of(madeType()), handle, SubtypeMarks.ofObject(type()));
  }

  /** Declares a variable that outlives its block, since what a constructor made may refer to it. */
  ValuePlan<String> declareLasting(SignatureNode owner, String depth) {
    if (!needsHeap()) {
      return declare(depth);
    }
    return AdaFactory.make(type(), depth)
        .within(
            value ->
                """
        Cordon_Pointer_%1$s : aliased constant %4$s := new %2$s'(%3$s);
        Cordon_Is_Kept_%1$s : constant Standard.Boolean :=
          Cordon.Kept (Cordon_Pointer_%1$s'Address, Cordon_Pointer_%1$s'Size / 8);
        %1$s : %2$s renames Cordon_Pointer_%1$s.all;
        """
                    .formatted(variable(), SubtypeMarks.ofObject(type()), value, heap(owner)));
  }

  /** The access type that {@link #declareLasting} needs at library level, if any. */
  String declareHeap(SignatureNode owner) {
    return needsHeap()
        ? "type %1$s is access %2$s;\npragma No_Heap_Finalization (%1$s);\n"
            .formatted(heap(owner), SubtypeMarks.ofObject(type()))
        : "";
  }

  private String heap(SignatureNode owner) {
    return "Cordon_Heap_" + owner.id() + "_" + type().id();
  }

  /** Elementary values are passed by copy, and a stream's bytes are on the heap already. */
  private boolean needsHeap() {
    return !isBlank()
        && handle().isEmpty()
        && !isScalar(type())
        && !type().is("access")
        && !type().is("callback")
        && exactArray().filter(array -> isOut() || array.isStreamed()).isEmpty();
  }

  /** The statement that keeps what the callee has put into the variable from counting as lost. */
  String retain() {
    boolean plain = type().is("array") && isScalar(type().item("component"));
    return plain ? "" : AdaSyntax.retain(variable());
  }

  /** The statement that checks what the callee has passed back in the variable. */
  String checkResult() {
    return parameter.text("mode").equals("in") ? "" : AdaSyntax.checkResult(variable(), type());
  }

  /** A class-wide actual would make the call dispatch, away from the entry point. */
  String association() {
    String actual = variable();
    if (type().is("class") && !SubtypeMarks.isClassWide(type())) {
      actual = SubtypeMarks.of(type()) + " (" + actual + ")";
    } else if (SubtypeMarks.designatesAbstract(type())) {
      String view =
          SubtypeMarks.of(type().item("target")) + " (" + actual + ".all)'Unchecked_Access";
      actual =
          type().has("not_null")
              ? view
              : "(if %s = null then null else %s)".formatted(actual, view);
    }
    return parameter.name() + " => " + actual;
  }
}
