package dev.cordon.frontend;

import dev.cordon.frontend.lower.BodyBuilder;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes {@code argc}, {@code argv} and {@code envp}, which {@code main} and the constructors share.
 * They are inputs only once a function reads them.
 */
final class MainArguments {
  /** Which command lines a program is started with. */
  enum Count {
    AT_LEAST_ONE,
    /** Not even the program's name. */
    ZERO
  }

  private static final int WITHOUT_ENVIRONMENT = 2;

  private final BodyBuilder code;
  private final Count count;
  private final List<Operand> made = new ArrayList<>();

  MainArguments(BodyBuilder code, Count count) {
    this.code = code;
    this.count = count;
  }

  /** The number of the function's parameters, up to the last one that it reads. */
  static int readBy(Function function) {
    List<Register> parameters = function.body().parameters();
    int read = parameters.size();
    while (read > 0 && !function.liveness().before(0, 0).get(parameters.get(read - 1).index())) {
      read--;
    }
    return read;
  }

  /** At least those of the three that the function reads. */
  List<Operand> passedTo(Function function) {
    int read = readBy(function);
    if (read > 0 && made.isEmpty()) {
      made.addAll(count == Count.ZERO ? emptyCommandLine() : anyCommandLine());
    }
    if (read > WITHOUT_ENVIRONMENT && made.size() == WITHOUT_ENVIRONMENT) {
      made.add(code.compute(code.pointerType(), Primitive.ENVIRONMENT));
    }
    return read == 0 ? List.of() : List.copyOf(made);
  }

  private List<Operand> anyCommandLine() {
    Operand place = code.slot(new Body.Slot("argc", Integer.BYTES, Integer.BYTES, Location.NONE));
    Operand values = code.compute(code.pointerType(), Primitive.ARGUMENTS, place);
    return List.of(code.load(Type.INT, place), values);
  }

  private List<Operand> emptyCommandLine() {
    Operand size = code.size(code.pointerType().bytes());
    Operand storage = Primitive.Storage.LIBRARY.operand();
    return List.of(
        BodyBuilder.constant(Type.INT, 0),
        code.compute(code.pointerType(), Primitive.ALLOCATE, size, storage));
  }
}
