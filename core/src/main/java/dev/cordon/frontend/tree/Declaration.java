package dev.cordon.frontend.tree;

import dev.cordon.ir.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function, or a variable of static storage duration, as one unit knows it. */
public record Declaration(TreeNode node) {
  /** How a name is linked. Of several definitions, the one that comes later here wins. */
  public enum Linkage {
    UNDEFINED,
    /** Undefined and weak: its address is null unless someone defines it. */
    OPTIONAL,
    /** An inline definition, which stands in where there is no external one. */
    INLINE,
    WEAK,
    /** A tentative definition. */
    COMMON,
    STRONG,
    LOCAL;

    public boolean isDefinition() {
      return this != UNDEFINED && this != OPTIONAL;
    }
  }

  public boolean isFunction() {
    return node.is("function");
  }

  public TranslationUnit unit() {
    return node.unit();
  }

  public TreeType type() {
    return node.type();
  }

  /** Empty for an object that the compiler made. */
  public String name() {
    return node.text(1);
  }

  public String linkName() {
    return node.text(2);
  }

  public Linkage linkage() {
    return switch (node.bytes(3)) {
      case "undefined" -> Linkage.UNDEFINED;
      case "optional" -> Linkage.OPTIONAL;
      case "inline" -> Linkage.INLINE;
      case "weak" -> Linkage.WEAK;
      case "common" -> Linkage.COMMON;
      case "strong" -> Linkage.STRONG;
      default -> Linkage.LOCAL;
    };
  }

  public Location location() {
    return node.location(4);
  }

  /** What this is an alias of, or else itself. */
  public Declaration withoutAlias() {
    return isDefinedAs("alias") ? new Declaration(node.node(5).node(0)) : this;
  }

  /** For an indirect function, the function that returns the code to run in its place. */
  public @Nullable Declaration resolver() {
    return isDefinedAs("resolver") ? new Declaration(node.node(5).node(0)) : null;
  }

  /** The body of a function, or the initial value of a variable. */
  public @Nullable TreeNode definition() {
    return node.optional(5);
  }

  /** The size of a variable, or -1. */
  public long size() {
    return node.number(6);
  }

  public int alignment() {
    return node.integer(7);
  }

  public boolean isReadOnly() {
    return node.flag(8);
  }

  public int parameterCount() {
    return node.integer(6);
  }

  public boolean neverReturns() {
    return node.flag(7);
  }

  /** The priority of a function that runs before the entry point, or -1. */
  public int constructorPriority() {
    return node.integer(8);
  }

  /** The priority of a function that runs at exit, or -1. */
  public int destructorPriority() {
    return node.integer(9);
  }

  /** Whether a function stands in the source, and was not made by the compiler. */
  public boolean isWritten() {
    return node.flag(10);
  }

  /** Whether {@code -fwrapv} defines the signed overflows of a function. */
  public boolean isBuiltToWrap() {
    return node.flag(11);
  }

  /** Whether a function is declared implicitly, and GCC knows its real type all the same. */
  public boolean takesBuiltinType() {
    return node.flag(12);
  }

  /** Whether a function has the attribute {@code interrupt}. */
  public boolean isInterrupt() {
    return node.flag(13);
  }

  /** Whether an Ada variable is declared with {@code Async_Writers}. */
  public boolean hasAsyncWriters() {
    return node.flag(11);
  }

  /** The section that a variable asks for, or empty. */
  public String section() {
    return node.bytes(9);
  }

  public boolean isThreadLocal() {
    return node.flag(10);
  }

  /** The types in which a function that is defined receives its named parameters. */
  public List<TreeType> passedParameters() {
    if (type().hasPrototype() || node.isNested(5)) {
      return type().parameters();
    }
    List<TreeType> types = new ArrayList<>();
    for (TreeNode parameter : node.node(5).node(2).nodesFrom(0)) {
      TreeType declared = parameter.node(0).type();
      types.add(declared.isReal() ? new TreeType(parameter.node(1)) : declared);
    }
    return types;
  }

  private boolean isDefinedAs(String tag) {
    return node.isNested(5) && node.node(5).is(tag);
  }
}
