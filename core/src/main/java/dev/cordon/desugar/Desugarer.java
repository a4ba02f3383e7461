package dev.cordon.desugar;

import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A step of the build: it replaces the {@code invokedynamic} of pattern switches and of records'
 * {@code equals} and {@code hashCode} by plain methods. The JVM's start-up cache cannot hold those
 * call sites. Each takes milliseconds to link, and is slow until the optimising compiler gets to
 * it.
 */
public final class Desugarer implements ClassTransform {
  private static final int FLAGS =
      ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;

  private final ClassModel owner;
  private final List<PlainMethod> methods = new ArrayList<>();

  private Desugarer(ClassModel owner) {
    this.owner = owner;
  }

  /** Rewrites the class files under a folder, which must be on the class path. */
  public static void main(String[] arguments) throws IOException {
    ClassFile format =
        ClassFile.of(
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofResourceParsing(Desugarer.class.getClassLoader())
                    .cached()));
    List<Path> files;
    try (Stream<Path> all = Files.walk(Path.of(arguments[0]))) {
      files = all.filter(file -> file.toString().endsWith(".class")).toList();
    }
    for (Path file : files) {
      ClassModel model = format.parse(file);
      if (model.methods().stream().anyMatch(Desugarer::needsRewriting)) {
        Files.write(file, format.transformClass(model, new Desugarer(model)));
      }
    }
  }

  private static boolean needsRewriting(MethodModel method) {
    return method.code().stream()
        .flatMap(code -> code.elementStream())
        .anyMatch(element -> replacementOf(element).isPresent());
  }

  private static Optional<PlainMethod> replacementOf(CodeElement element) {
    return element instanceof InvokeDynamicInstruction site
        ? PlainMethod.of(site)
        : Optional.empty();
  }

  @Override
  public void accept(ClassBuilder builder, ClassElement element) {
    if (element instanceof MethodModel method && needsRewriting(method)) {
      builder.transformMethod(method, MethodTransform.transformingCode(this::rewrite));
    } else {
      builder.with(element);
    }
  }

  private void rewrite(CodeBuilder code, CodeElement element) {
    Optional<PlainMethod> replacement = replacementOf(element);
    if (replacement.isEmpty()) {
      code.with(element);
      return;
    }
    code.invokestatic(
        owner.thisClass().asSymbol(),
        nameOf(methods.size()),
        replacement.get().type(),
        owner.flags().has(AccessFlag.INTERFACE));
    methods.add(replacement.get());
  }

  @Override
  public void atEnd(ClassBuilder builder) {
    for (int number = 0; number < methods.size(); number++) {
      PlainMethod method = methods.get(number);
      builder.withMethodBody(nameOf(number), method.type(), FLAGS, method.body());
    }
  }

  private static String nameOf(int number) {
    return "desugared$" + number;
  }
}
