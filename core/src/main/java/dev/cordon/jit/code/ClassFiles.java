package dev.cordon.jit.code;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.cordon.jit.code.Expression.Operation;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Makes the class files that hold routines. */
public final class ClassFiles {
  /** The name of the method of {@link #function}, {@link #callable} and {@link #forwarder}. */
  public static final String METHOD = "run";

  private ClassFiles() {}

  /**
   * A class whose static method runs the routine, which is split if it is larger than the limit.
   */
  public static byte[] function(ClassDesc name, Routine routine, int sizeLimit) {
    int size = 0;
    for (List<Statement> block : routine.blocks) {
      size += StatementUsage.of(block).size;
    }
    Map<String, Routine> methods = new LinkedHashMap<>(Map.of(METHOD, routine));
    if (size > sizeLimit) {
      MethodSplitter splitter = new MethodSplitter(routine, name);
      methods.putAll(splitter.pieces());
      methods.put(METHOD, splitter.driver());
    }
    return build(name, CD_Object, builder -> addStatic(builder, methods));
  }

  /** A class whose static methods are those of {@link Resumable}. */
  public static byte[] pieces(ClassDesc name, Routine routine) {
    Map<String, Routine> methods = new MethodSplitter(routine, name).pieces();
    return build(name, CD_Object, builder -> addStatic(builder, methods));
  }

  /** A class with one abstract method. */
  public static byte[] callable(ClassDesc name, MethodTypeDesc type) {
    int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_ABSTRACT;
    return build(
        name,
        CD_Object,
        builder -> builder.withFlags(flags).withMethod(METHOD, type, flags, _ -> {}));
  }

  /** Implements a {@link #callable} by calling a {@link #function}. */
  public static byte[] forwarder(
      ClassDesc name, ClassDesc callable, MethodTypeDesc type, ClassDesc function) {
    return build(
        name,
        callable,
        builder ->
            addInstance(
                builder,
                METHOD,
                type,
                arguments ->
                    JavaMembers.invoke(Opcode.INVOKESTATIC, function, METHOD, type, arguments)));
  }

  /** The code of a method. */
  public interface MethodBody {
    Expression of(String name, MethodTypeDesc type, List<Expression> arguments);
  }

  /** Implements every abstract method of a class. */
  public static byte[] subclass(ClassDesc name, Class<?> parent, MethodBody body) {
    return build(
        name,
        JavaMembers.describe(parent),
        builder -> {
          for (Method method : parent.getDeclaredMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) {
              MethodTypeDesc type = JavaMembers.typeOf(method);
              addInstance(
                  builder,
                  method.getName(),
                  type,
                  arguments -> body.of(method.getName(), type, arguments));
            }
          }
        });
  }

  /** A class of static final fields, which the JVM's optimiser treats as constants. */
  public static byte[] constants(ClassDesc name, Map<String, Expression> fields) {
    RoutineBuilder initialiser = new RoutineBuilder(CD_void);
    fields.forEach(
        (field, value) ->
            initialiser.perform(
                new Operation(
                    CD_void, List.of(value), code -> code.putstatic(name, field, value.type()))));
    initialiser.leave(Expression.of(0));
    int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC | ClassFile.ACC_FINAL;
    return build(
        name,
        CD_Object,
        builder -> {
          fields.forEach((field, value) -> builder.withField(field, value.type(), flags));
          addStatic(builder, Map.of(ConstantDescs.CLASS_INIT_NAME, initialiser.build()));
        });
  }

  private static byte[] build(ClassDesc name, ClassDesc parent, Consumer<ClassBuilder> members) {
    return ClassFile.of()
        .build(
            name,
            builder -> {
              builder.withFlags(ClassFile.ACC_PUBLIC).withSuperclass(parent);
              builder.withMethodBody(
                  ConstantDescs.INIT_NAME,
                  ConstantDescs.MTD_void,
                  ClassFile.ACC_PUBLIC,
                  code ->
                      code.aload(0)
                          .invokespecial(parent, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                          .return_());
              members.accept(builder);
            });
  }

  private static void addStatic(ClassBuilder builder, Map<String, Routine> methods) {
    int flags = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC;
    methods.forEach(
        (name, routine) ->
            builder.withMethodBody(
                name, routine.type(), flags, code -> new MethodWriter(routine, code).write()));
  }

  private static void addInstance(
      ClassBuilder builder,
      String name,
      MethodTypeDesc type,
      java.util.function.Function<List<Expression>, Expression> body) {
    RoutineBuilder method = new RoutineBuilder(type.returnType());
    method.parameter(CD_Object);
    List<Expression> arguments = new ArrayList<>();
    type.parameterList().forEach(parameter -> arguments.add(method.parameter(parameter)));
    method.leave(method.perform(body.apply(arguments)));
    builder.withMethodBody(
        name, type, ClassFile.ACC_PUBLIC, code -> new MethodWriter(method.build(), code).write());
  }
}
