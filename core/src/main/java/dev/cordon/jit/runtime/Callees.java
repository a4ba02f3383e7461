package dev.cordon.jit.runtime;

import dev.cordon.ir.Function;
import dev.cordon.property.Property;
import java.util.Arrays;

/** Finds the compiled code behind a function pointer. */
public final class Callees {
  /** Makes an object that calls a function with the signature of that number. */
  public interface Linker {
    Object callable(Function function, int signature);
  }

  public final World world;
  private final ObjectTable table;
  private final Linker linker;

  /** By the function's note in the object table: the latest signature, and its callable. */
  private int[] signatures = new int[0];

  private Object[] callables = new Object[0];

  public Callees(World world, Linker linker) {
    this.world = world;
    this.linker = linker;
    table = world.table;
  }

  /** Signatures are numbered from one. */
  public Object resolve(long pointer, int signature) {
    int id = table.id(pointer);
    if (table.kind(id) != ObjectTable.FUNCTION || table.word(id, ObjectTable.START) != pointer) {
      throw world.run.suspect(Property.VALID_DEREF, id == 0 ? 0 : 1);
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
    callables[number] = linker.callable(world.statics.function(number), signature);
    signatures[number] = signature;
  }
}
