package dev.cordon.machine.state;

import dev.cordon.ir.Primitive.Content;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;

/** Objects that hold input: strings, blocks, and the program's arguments. */
public final class InputObjects {
  private static final int ALIGNMENT = 16;

  /** A new object, and the length of the input in it. */
  public record InputObject(MemoryObject object, Term length) {}

  private InputObjects() {}

  public static InputObject create(Machine machine, String name, Content content) {
    ExecutionState state = machine.state();
    String stream = state.unusedStreamName(name);
    World.Chunk chunk = state.world.peekAll(machine, stream, content);
    state.addStream(stream);
    state.world.consume(machine, stream, chunk);
    Term terminator = Term.constant(machine.pointerBits(), content == Content.TEXT ? 1 : 0);
    Term size = machine.terms().add(chunk.length(), terminator);
    MemoryObject object = allocate(machine, name, size, chunk.bytes());
    if (chunk.bytes() instanceof Layer.Literal literal) {
      for (int i = 0; i < size.value(); i++) {
        int each = i < literal.bytes().length() ? literal.bytes().charAt(i) : 0;
        state.memory.initialise(object, i, Value.of(8, each));
      }
    }
    return new InputObject(object, chunk.length());
  }

  /**
   * The array {@code argv} or {@code envp}. Its strings are made when they are first used, so any
   * count will do.
   */
  public static MemoryObject createStrings(Machine machine, String name, Term count) {
    Terms terms = machine.terms();
    int width = machine.pointerBits();
    Term elements = terms.add(terms.resize(count, width), Term.constant(width, 1));
    Term size = terms.mul(elements, Term.constant(width, width / 8));
    return allocate(machine, name, size, new Layer.OnDemand());
  }

  static void populateArguments(Machine machine, MemoryObject vector, Term offset, Term size) {
    int width = machine.pointerBits();
    int step = width / 8;
    long start = machine.concretize(offset).value();
    long end = start + machine.concretize(size).value();
    for (long at = start - start % step; at < end; at += step) {
      if (!machine.memory().isWritten(vector, at)) {
        boolean last =
            machine.decide(machine.terms().eq(vector.size(), Term.constant(width, at + step)));
        String name = vector.name() + "[" + at / step + "]";
        Value element =
            last
                ? Value.of(width, 0)
                : Value.pointer(create(machine, name, Content.TEXT).object(), 0);
        machine.memory().initialise(vector, at, element);
      }
    }
  }

  private static MemoryObject allocate(Machine machine, String name, Term size, Layer bytes) {
    StackTrace created = machine.state().frame.trace();
    AddressSpace.Request request =
        new AddressSpace.Request(
            AddressSpace.Series.PROGRAM, Storage.GLOBAL, size, ALIGNMENT, name, created);
    return machine.memory().create(request, bytes);
  }
}
