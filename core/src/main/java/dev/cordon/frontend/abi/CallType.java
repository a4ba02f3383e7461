package dev.cordon.frontend.abi;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one side of a call passes or expects.
 *
 * @param arguments for a caller all that it passes, and for a function its named parameters
 * @param named how many of them the prototype names
 * @param result null for {@code void}
 * @param convention the attributes that choose an unusual way to pass arguments, or empty
 */
public record CallType(
    List<PassedType> arguments,
    int named,
    Form form,
    @Nullable PassedType result,
    String convention) {
  /** What a function's type says of its parameters. */
  public enum Form {
    FIXED,
    VARIADIC,
    UNPROTOTYPED
  }

  /** The side of a caller, which sees the function with this type. */
  public static CallType ofCaller(TreeType function, List<TreeType> given, TargetMachine target) {
    List<TreeType> parameters = function.parameters();
    List<PassedType> arguments = new ArrayList<>();
    for (TreeType argument : given) {
      arguments.add(
          PassedType.ofArgument(passedAs(parameters, arguments.size(), argument), target));
    }
    return of(function, arguments, parameters.size(), target);
  }

  /** The side of a function that is defined. */
  public static CallType ofDefinition(Declaration function, TargetMachine target) {
    List<PassedType> arguments = new ArrayList<>();
    for (TreeType parameter : function.passedParameters()) {
      arguments.add(PassedType.ofArgument(parameter, target));
    }
    return of(function.type(), arguments, arguments.size(), target);
  }

  /** The type to which an argument is converted: that of its parameter, if both are scalars. */
  public static TreeType passedAs(List<TreeType> parameters, int index, TreeType argument) {
    return argument.isScalar() && index < parameters.size() && parameters.get(index).isScalar()
        ? parameters.get(index)
        : argument;
  }

  public boolean isVariadic() {
    return form == Form.VARIADIC;
  }

  public boolean returnsInMemory() {
    return result != null && result.isInMemory();
  }

  public boolean returnsInX87() {
    return result != null && result.banks().contains(Bank.X87);
  }

  /** This caller without its result, where nothing is needed to receive that. */
  public CallType ignoringResult() {
    return result == null || result.scalar() == null || needsReceiver()
        ? this
        : new CallType(arguments, named, form, null, convention);
  }

  /** Whether this caller can enter the function as it is, with no adapter between them. */
  public boolean suits(CallType function, TargetMachine target) {
    int word = target.pointerBytes();
    int wanted = function.arguments.size();
    if (!convention.equals(function.convention)
        || arguments.size() < wanted
        || (arguments.size() > wanted && !convention.isEmpty() && !function.isVariadic())
        || (function.isVariadic() && !(isVariadic() && named == wanted))) {
      return false;
    }
    for (int index = 0; index < wanted; index++) {
      if (!arguments.get(index).suits(function.arguments.get(index), word)) {
        return false;
      }
    }
    PassedType returned = function.result;
    if (result == null || returned == null) {
      return result == null
          && (returned == null || (returned.scalar() != null && !function.needsReceiver()));
    }
    boolean areBuffers =
        result.scalar() == null
            && returned.scalar() == null
            && result.isInMemory()
            && returned.isInMemory();
    return areBuffers || returned.suits(result, word);
  }

  /** Equal types have equal texts. */
  public String description() {
    StringBuilder text = new StringBuilder(convention).append(form.name().charAt(0));
    text.append('(').append(named);
    for (PassedType argument : arguments) {
      argument.describeIn(text.append(','));
    }
    text.append(')');
    if (result != null) {
      result.describeIn(text);
    }
    return text.toString();
  }

  private boolean needsReceiver() {
    return returnsInMemory() || returnsInX87();
  }

  private static CallType of(
      TreeType function, List<PassedType> arguments, int named, TargetMachine target) {
    Form prototyped = function.isVariadic() ? Form.VARIADIC : Form.FIXED;
    return new CallType(
        arguments,
        named,
        function.hasPrototype() ? prototyped : Form.UNPROTOTYPED,
        function.result().isVoid() ? null : PassedType.ofResult(function.result(), target),
        function.convention());
  }
}
