package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.target.TargetMachine;
import java.util.List;
import java.util.Map;

/** On a board, an access to a volatile record stands for the registers of a device. */
final class PeripheralFactory extends AdaFactory {
  private static final long ADDRESS = 0x4000_0000L;

  PeripheralFactory(SignatureNode type) {
    super(type);
  }

  static boolean serves(SignatureNode type, TargetMachine target) {
    return type.has("to_registers") && target.memoryMap().isRegister(ADDRESS);
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "designates the registers of a device");
  }

  @Override
  ValuePlan<String> statements() {
    String device =
        "Cordon_Device : aliased %s with Import, Address => System'To_Address (%d);\n"
            .formatted(SubtypeMarks.of(type.item("target")), ADDRESS);
    return ValuePlan.code(AdaSyntax.block(device, "return Cordon_Device'Unrestricted_Access;\n"))
        .map(_ -> "Device'Access");
  }

  @Override
  public List<Part> parts() {
    return List.of();
  }
}
