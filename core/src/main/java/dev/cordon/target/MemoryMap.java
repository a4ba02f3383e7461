package dev.cordon.target;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * What lies at the addresses that belong to no object of the program.
 *
 * @param registers where a volatile access reaches a device
 * @param mapped where any other access is valid on the board too, although its effect is unknown
 * @param stackSize in bytes, where a linker script tells it
 */
public record MemoryMap(
    List<AddressRange> registers, List<AddressRange> mapped, OptionalLong stackSize) {
  public static final MemoryMap HOSTED = new MemoryMap(List.of(), List.of(), OptionalLong.empty());

  private static final AddressRange ABOVE_NULL_PAGE = new AddressRange(1 << 16, 0xffff_ffffL);

  /** The map of a board whose RAM lies there. */
  public static MemoryMap around(List<AddressRange> ram, List<AddressRange> mapped) {
    return new MemoryMap(ABOVE_NULL_PAGE.without(ram), mapped, OptionalLong.empty());
  }

  public MemoryMap withDevices(List<AddressRange> devices) {
    List<AddressRange> allRegisters = new ArrayList<>(registers);
    List<AddressRange> allMapped = new ArrayList<>(mapped);
    allRegisters.addAll(devices);
    allMapped.addAll(devices);
    return new MemoryMap(List.copyOf(allRegisters), List.copyOf(allMapped), stackSize);
  }

  public MemoryMap withStackSize(OptionalLong bytes) {
    return new MemoryMap(registers, mapped, bytes);
  }

  public boolean isRegister(long address) {
    return AddressRange.anyContains(registers, address);
  }
}
