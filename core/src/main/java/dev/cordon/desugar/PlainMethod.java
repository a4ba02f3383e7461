package dev.cordon.desugar;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.runtime.ObjectMethods;
import java.lang.runtime.SwitchBootstraps;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A static method that does what a call site of {@code invokedynamic} would do. */
record PlainMethod(MethodTypeDesc type, Consumer<CodeBuilder> body) {
  private record Component(ClassDesc record, String name, ClassDesc type) {
    void load(CodeBuilder code, int slot) {
      code.aload(slot).getfield(record, name, type);
    }

    ClassDesc wrapper() {
      MethodType plain =
          MethodType.fromMethodDescriptorString("()" + type.descriptorString(), null);
      return ClassDesc.of(plain.wrap().returnType().getName());
    }
  }

  /** Empty for a call site of any other kind. */
  static Optional<PlainMethod> of(InvokeDynamicInstruction site) {
    ClassDesc bootstrap = site.bootstrapMethod().owner();
    String name = site.name().stringValue();
    List<ConstantDesc> arguments = site.bootstrapArgs();
    MethodTypeDesc type = site.typeSymbol();
    if (is(bootstrap, ObjectMethods.class) && name.equals("equals")) {
      return Optional.of(
          new PlainMethod(type, code -> equality(code, type.parameterType(0), parts(arguments))));
    }
    if (is(bootstrap, ObjectMethods.class) && name.equals("hashCode")) {
      return Optional.of(new PlainMethod(type, code -> hash(code, parts(arguments))));
    }
    if (is(bootstrap, SwitchBootstraps.class)
        && name.equals("typeSwitch")
        && arguments.stream().allMatch(ClassDesc.class::isInstance)) {
      return Optional.of(new PlainMethod(type, code -> typeSwitch(code, arguments)));
    }
    return Optional.empty();
  }

  private static boolean is(ClassDesc described, Class<?> type) {
    return described.descriptorString().equals(type.descriptorString());
  }

  private static List<Component> parts(List<ConstantDesc> arguments) {
    return arguments.stream()
        .filter(DirectMethodHandleDesc.class::isInstance)
        .map(DirectMethodHandleDesc.class::cast)
        .map(get -> new Component(get.owner(), get.methodName(), get.invocationType().returnType()))
        .toList();
  }

  /** The first label, from the one given, that the value is an instance of; -1 for null. */
  private static void typeSwitch(CodeBuilder code, List<ConstantDesc> labels) {
    Label isPresent = code.newLabel();
    code.aload(0).ifnonnull(isPresent).iconst_m1().ireturn().labelBinding(isPresent);
    for (int index = 0; index < labels.size(); index++) {
      Label next = code.newLabel();
      code.aload(0).instanceOf((ClassDesc) labels.get(index)).ifeq(next);
      code.iload(1).loadConstant(index).if_icmpgt(next);
      code.loadConstant(index).ireturn().labelBinding(next);
    }
    code.loadConstant(labels.size()).ireturn();
  }

  private static void equality(CodeBuilder code, ClassDesc record, List<Component> components) {
    Label same = code.newLabel();
    Label different = code.newLabel();
    code.aload(0).aload(1).if_acmpeq(same);
    code.aload(1).instanceOf(record).ifeq(different).aload(1).checkcast(record).astore(2);
    for (Component component : components) {
      if (component.type().isPrimitive()) {
        comparePrimitives(code, component, different);
      }
    }
    for (Component component : components) {
      if (!component.type().isPrimitive()) {
        compareReferences(code, component, different);
      }
    }
    code.labelBinding(same).iconst_1().ireturn().labelBinding(different).iconst_0().ireturn();
  }

  private static void comparePrimitives(CodeBuilder code, Component component, Label different) {
    component.load(code, 0);
    component.load(code, 2);
    ClassDesc type = component.type();
    switch (TypeKind.from(type)) {
      case LONG -> code.lcmp().ifne(different);
      case FLOAT, DOUBLE ->
          code.invokestatic(component.wrapper(), "compare", MethodTypeDesc.of(CD_int, type, type))
              .ifne(different);
      default -> code.if_icmpne(different);
    }
  }

  private static void compareReferences(CodeBuilder code, Component component, Label different) {
    Label next = code.newLabel();
    component.load(code, 0);
    component.load(code, 2);
    code.if_acmpeq(next);
    component.load(code, 0);
    code.ifnull(different);
    component.load(code, 0);
    component.load(code, 2);
    code.invokevirtual(CD_Object, "equals", MethodTypeDesc.of(CD_boolean, CD_Object));
    code.ifeq(different).labelBinding(next);
  }

  private static void hash(CodeBuilder code, List<Component> components) {
    code.iconst_0();
    for (Component component : components) {
      code.loadConstant(31).imul();
      component.load(code, 0);
      if (component.type().isPrimitive()) {
        code.invokestatic(
            component.wrapper(), "hashCode", MethodTypeDesc.of(CD_int, component.type()));
        code.iadd();
      } else {
        Label next = code.newLabel();
        code.ifnull(next);
        component.load(code, 0);
        code.invokevirtual(CD_Object, "hashCode", MethodTypeDesc.of(CD_int));
        code.iadd().labelBinding(next);
      }
    }
    code.ireturn();
  }
}
