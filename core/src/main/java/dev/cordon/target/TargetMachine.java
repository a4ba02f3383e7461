package dev.cordon.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that Cordon knows of a processor and its compiler. The layout of each type, {@code long
 * double} included, comes with GCC's export.
 *
 * @param name as {@code --target} takes it
 * @param alignmentTrap the least alignment for which a misaligned access traps
 */
public record TargetMachine(
    String name,
    Architecture architecture,
    Compilers compilers,
    int pointerBits,
    int alignmentTrap,
    MemoryMap memoryMap) {
  /** Only vector instructions need that much. */
  private static final int VECTORS = 16;

  private static final AddressMap ADDRESSES_64 = new AddressMap(1 << 16, 0x5555_0100_0000L, 47);
  private static final AddressMap ADDRESSES_32 = new AddressMap(1 << 16, 1 << 24, 32);

  public static final TargetMachine X86_64 =
      new TargetMachine(
          "x86-64", Architecture.X86, Compilers.X86_64, 64, VECTORS, MemoryMap.HOSTED);
  public static final TargetMachine I386 =
      new TargetMachine("i386", Architecture.X86, Compilers.I386, 32, VECTORS, MemoryMap.HOSTED);
  public static final TargetMachine CORTEX_M0 = cortexM("cortex-m0", Short.BYTES);

  /** From the Cortex-M3 on, only the instructions that move several words trap. */
  public static final TargetMachine CORTEX_M3 = cortexM("cortex-m3", Long.BYTES);

  public static final TargetMachine CORTEX_M4 = cortexM("cortex-m4", Long.BYTES);
  public static final TargetMachine CORTEX_M7 = cortexM("cortex-m7", Long.BYTES);
  public static final TargetMachine RISCV32 =
      new TargetMachine(
          "riscv32",
          Architecture.RISC_V,
          Compilers.RISCV32,
          32,
          Short.BYTES,
          MemoryMap.around(List.of(), List.of()));
  public static final TargetMachine POWERPC =
      new TargetMachine(
          "powerpc",
          Architecture.POWER_PC,
          Compilers.POWERPC,
          32,
          VECTORS,
          MemoryMap.around(List.of(), List.of()));

  public static final List<TargetMachine> ALL =
      List.of(CORTEX_M0, CORTEX_M3, CORTEX_M4, CORTEX_M7, RISCV32, POWERPC, I386, X86_64);

  /**
   * How arguments and results are passed: by the System V ABI of one of these processors. That of
   * i386 stands for all with 32 bits, which matters only to a call through the wrong type.
   */
  public enum Abi {
    X86_64,
    I386
  }

  /**
   * Where objects may lie.
   *
   * @param nullPageEnd addresses below this are a null pointer plus an offset, and hold no object
   * @param firstObject where objects start when nothing asks for another address. On x86-64 that
   *     takes more than 32 bits, as it does natively
   * @param addressBits every object lies below two to this power
   */
  public record AddressMap(long nullPageEnd, long firstObject, int addressBits) {}

  public static TargetMachine of(DataModel model) {
    return model == DataModel.ILP32 ? I386 : X86_64;
  }

  public static Optional<TargetMachine> named(String name) {
    for (TargetMachine target : ALL) {
      if (target.name.equalsIgnoreCase(name.replace('_', '-'))) {
        return Optional.of(target);
      }
    }
    return Optional.empty();
  }

  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (TargetMachine target : ALL) {
      names.add(target.name);
    }
    return names;
  }

  /** The architecture fixes where SRAM, its bit-band alias, and the peripherals lie. */
  private static TargetMachine cortexM(String name, int alignmentTrap) {
    MemoryMap map =
        MemoryMap.around(
            List.of(new AddressRange(0x2000_0000L, 0x21ff_ffffL)),
            List.of(
                new AddressRange(0x4000_0000L, 0x5fff_ffffL),
                new AddressRange(0xe000_0000L, 0xe00f_ffffL)));
    return new TargetMachine(
        name, Architecture.CORTEX_M, Compilers.cortexM(name), 32, alignmentTrap, map);
  }

  public TargetMachine with(MemoryMap other) {
    return new TargetMachine(name, architecture, compilers, pointerBits, alignmentTrap, other);
  }

  /** Whether programs run on the bare processor, among devices and without an operating system. */
  public boolean isBoard() {
    return architecture != Architecture.X86;
  }

  /** Whether programs see the headers of newlib or picolibc, and not those of glibc. */
  public boolean hasEmbeddedLibrary() {
    return architecture == Architecture.CORTEX_M || architecture == Architecture.RISC_V;
  }

  public Abi abi() {
    return pointerBits == Long.SIZE ? Abi.X86_64 : Abi.I386;
  }

  public AddressMap addressMap() {
    return pointerBits == Long.SIZE ? ADDRESSES_64 : ADDRESSES_32;
  }

  /** The greatest alignment that an instruction insists on. */
  public int strictestAlignment() {
    return isBoard() ? Integer.BYTES : Integer.MAX_VALUE;
  }

  public DataModel dataModel() {
    return pointerBits == Integer.SIZE ? DataModel.ILP32 : DataModel.LP64;
  }

  public int pointerBytes() {
    return pointerBits / Byte.SIZE;
  }

  public boolean isBigEndian() {
    return architecture.isBigEndian();
  }
}
