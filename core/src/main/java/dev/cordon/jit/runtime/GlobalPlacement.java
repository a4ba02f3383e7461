package dev.cordon.jit.runtime;

import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Symbol;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Places each global and function when code that names it is compiled, for all later runs. */
public final class GlobalPlacement {
  private final Arena arena;
  private final ObjectTable table;
  private final HeapAllocator space;
  private final Snapshot snapshot;
  private final Map<Symbol, Long> pointers = new HashMap<>();
  private final List<Function> functions = new ArrayList<>();

  /** Where each variable that the program's own source declares ends, by where it starts. */
  private final NavigableMap<Long, Long> ownVariables = new TreeMap<>();

  /** The ids of the variables whose volatile accesses reach a device. */
  private final BitSet devices = new BitSet();

  /** Globals that have a place but no contents yet. They outlast a run that is cut short. */
  private final Deque<Global> unwritten = new ArrayDeque<>();

  GlobalPlacement(Arena arena, ObjectTable table, HeapAllocator space, Snapshot snapshot) {
    this.arena = arena;
    this.table = table;
    this.space = space;
    this.snapshot = snapshot;
  }

  public long pointerTo(Symbol symbol) {
    long pointer = place(symbol);
    while (!unwritten.isEmpty()) {
      write(unwritten.getFirst());
      unwritten.removeFirst();
    }
    return pointer;
  }

  /** Whether a variable of the program's own differs from the snapshot in some of these bytes. */
  boolean hasChanged(long address, long length) {
    long end = address + length;
    for (Map.Entry<Long, Long> variable = ownVariables.lowerEntry(end);
        variable != null && variable.getValue() > address;
        variable = ownVariables.lowerEntry(variable.getKey())) {
      if (snapshot.differs(
          Math.max(address, variable.getKey()), Math.min(end, variable.getValue()))) {
        return true;
      }
    }
    return false;
  }

  boolean isDevice(int id) {
    return devices.get(id);
  }

  /** The function with this note in the object table. */
  Function function(int number) {
    return functions.get(number);
  }

  private long place(Symbol symbol) {
    Long known = pointers.get(symbol);
    if (known != null) {
      return known;
    }
    long pointer =
        switch (symbol) {
          case Function function -> {
            functions.add(function);
            yield placeEmpty(ObjectTable.FUNCTION, functions.size() - 1);
          }
          case Global global when global.definition().kind() == Global.Kind.MISSING ->
              placeEmpty(ObjectTable.MISSING, 0);
          case Global global -> placeVariable(global);
        };
    pointers.put(symbol, pointer);
    return pointer;
  }

  private long placeEmpty(int kind, int note) {
    return table.addPermanent(kind, note, space.takeForGlobal(0, 1), 0, 1);
  }

  private long placeVariable(Global global) {
    Global.Definition definition = global.definition();
    long address = space.takeForGlobal(definition.size(), definition.alignment());
    long pointer =
        table.addPermanent(
            ObjectTable.GLOBAL, 0, address, definition.size(), Math.max(definition.alignment(), 1));
    if (definition.kind() == Global.Kind.CONSTANT) {
      table.forbidWrites(table.id(pointer));
    } else if (!global.isLibrary()) {
      ownVariables.put(address, address + definition.size());
    }
    devices.set(table.id(pointer), definition.kind().isDevice());
    unwritten.addLast(global);
    return pointer;
  }

  private void write(Global global) {
    Global.Definition definition = global.definition();
    long address = table.address(place(global));
    int pointerBytes = table.format.bytes();
    arena.fill(address, 0, definition.kind() == Global.Kind.UNSET ? -1 : 0, definition.size());
    for (Global.Part part : definition.parts()) {
      switch (part) {
        case Global.Data(long offset, String bytes) -> {
          Objects.checkFromIndexSize(offset, bytes.length(), definition.size());
          byte[] data = bytes.getBytes(StandardCharsets.ISO_8859_1);
          arena.put(address + offset, data, 0, data.length);
        }
        case Global.Address(long offset, SymbolAddress target, List<Global.Bound> _) -> {
          Objects.checkFromIndexSize(offset, pointerBytes, definition.size());
          arena.putNumber(address + offset, place(target.symbol()) + target.offset(), pointerBytes);
        }
      }
    }
    snapshot.keep(address, definition.size());
  }
}
