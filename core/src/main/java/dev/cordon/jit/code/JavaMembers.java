package dev.cordon.jit.code;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.cordon.jit.code.Expression.Operation;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Expressions that reach the fields, methods and elements of Java objects. */
public final class JavaMembers {
  private static final ClassValue<Map<String, Method>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> owner) {
          Map<String, Method> byName = new HashMap<>();
          for (Method method : owner.getMethods()) {
            byName.put(method.getName(), method);
          }
          return Map.copyOf(byName);
        }
      };

  private JavaMembers() {}

  public static ClassDesc describe(Class<?> type) {
    return ClassDesc.ofDescriptor(type.descriptorString());
  }

  /**
   * Calls the one public method of that name, on the first operand unless it is static. Numbers are
   * cut or zero-extended to the parameters' types.
   */
  public static Expression call(Class<?> owner, String name, Expression... operands) {
    Method method = Objects.requireNonNull(METHODS.get(owner).get(name), name);
    MethodTypeDesc type = typeOf(method);
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    List<Expression> fitted = new ArrayList<>(List.of(operands));
    for (int i = 0; i < type.parameterCount(); i++) {
      int at = isStatic ? i : i + 1;
      ClassDesc wanted = type.parameterType(i);
      if (wanted.equals(CD_int) || wanted.equals(CD_long) || wanted.equals(Int128.TYPE)) {
        fitted.set(at, operands[at].unsignedTo(wanted));
      }
    }
    Opcode opcode = isStatic ? Opcode.INVOKESTATIC : Opcode.INVOKEVIRTUAL;
    return invoke(opcode, describe(owner), name, type, fitted);
  }

  public static Expression invoke(
      Opcode opcode, ClassDesc owner, String name, MethodTypeDesc type, List<Expression> operands) {
    return new Operation(
        onStack(type.returnType()),
        operands,
        code -> code.invoke(opcode, owner, name, type, false));
  }

  public static Expression staticField(ClassDesc owner, String name, ClassDesc type) {
    return new Operation(type, List.of(), code -> code.getstatic(owner, name, type));
  }

  public static Expression field(Expression object, String name, ClassDesc type) {
    return new Operation(type, List.of(object), code -> code.getfield(object.type(), name, type));
  }

  public static Expression setField(Expression object, String name, Expression value) {
    return new Operation(
        CD_void, List.of(object, value), code -> code.putfield(object.type(), name, value.type()));
  }

  static Expression element(Expression array, Expression index) {
    ClassDesc type = array.type().componentType();
    return new Operation(
        onStack(type), List.of(array, index), code -> code.arrayLoad(TypeKind.from(type)));
  }

  static Expression setElement(Expression array, Expression index, Expression value) {
    TypeKind kind = TypeKind.from(array.type().componentType());
    return new Operation(CD_void, List.of(array, index, value), code -> code.arrayStore(kind));
  }

  public static Expression cast(Expression object, ClassDesc type) {
    return new Operation(type, List.of(object), code -> code.checkcast(type));
  }

  public static MethodTypeDesc typeOf(Method method) {
    List<ClassDesc> parameters = new ArrayList<>();
    for (Class<?> parameter : method.getParameterTypes()) {
      parameters.add(describe(parameter));
    }
    return MethodTypeDesc.of(describe(method.getReturnType()), parameters);
  }

  private static ClassDesc onStack(ClassDesc type) {
    return type.isPrimitive() ? TypeKind.from(type).asLoadable().upperBound() : type;
  }

  public static Expression constant(Enum<?> value) {
    ClassDesc type = describe(value.getDeclaringClass());
    return staticField(type, value.name(), type);
  }
}
