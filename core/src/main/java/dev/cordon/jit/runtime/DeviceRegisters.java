package dev.cordon.jit.runtime;

import dev.cordon.ir.Primitive;
import dev.cordon.target.MemoryMap;

/** Tells the registers of devices from memory. */
public final class DeviceRegisters {
  private static final int MEMORY = Primitive.Backing.MEMORY.code();
  private static final int FIXED_REGISTER = Primitive.Backing.FIXED_REGISTER.code();
  private static final int DEVICE_OBJECT = Primitive.Backing.DEVICE_OBJECT.code();

  private final MemoryMap map;
  private final ObjectTable table;
  private final GlobalPlacement statics;
  private final AccessChecks accesses;

  DeviceRegisters(
      MemoryMap map, ObjectTable table, GlobalPlacement statics, AccessChecks accesses) {
    this.map = map;
    this.table = table;
    this.statics = statics;
    this.accesses = accesses;
  }

  /** An address that happens to be that of an object here is taken for that object. */
  public int backing(long pointer, long size) {
    if (!table.isNear(pointer)) {
      return map.isRegister(pointer) ? FIXED_REGISTER : MEMORY;
    }
    if (!statics.isDevice(table.root(table.id(pointer)))) {
      return MEMORY;
    }
    accesses.readable(pointer, size);
    return DEVICE_OBJECT;
  }
}
