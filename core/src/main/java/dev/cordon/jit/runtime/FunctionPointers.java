package dev.cordon.jit.runtime;

import dev.cordon.ir.Function;
import dev.cordon.property.Property;
import java.util.Arrays;

/** Finds the compiled code behind a function pointer. */
public final class FunctionPointers {
  /** Makes an object that calls a function with the signature of that number. */
  public interface Linker {
    Object callable(Function function, int signature);
  }

  public final RuntimeState runtime;
  private final ObjectTable table;
  private final Linker linker;

  /** By the function's note in the object table: the latest signature, and its callable. */
  private int[] signatures = new int[0];

  private Object[] callables = new Object[0];

  public FunctionPointers(RuntimeState runtime, Linker linker) {
    this.runtime = runtime;
    this.linker = linker;
    table = runtime.table;
  }

  /** Signatures are numbered from one. */
  public Object resolve(long pointer, int signature) {
    int id = table.id(pointer);
    if (table.kind(id) != ObjectTable.FUNCTION || table.word(id, ObjectTable.START) != pointer) {
      throw runtime.run.suspect(Property.VALID_DEREF, id == 0 ? 0 : 1);
    }
    int number = table.note(id);
    if (number >= signatures.length || signatures[number] != signature) {
      link(number, signature);
    }
    return callables[number];
  }

  private void link(int number, int signature) {
    if (number >= signatures.length) {
      signatures = Arrays.copyOf(signatures, 2 * number + 1);
      callables = Arrays.copyOf(callables, signatures.length);
    }
    callables[number] = linker.callable(runtime.statics.function(number), signature);
    signatures[number] = signature;
  }
}
