package dev.cordon.frontend.lower;

import dev.cordon.ir.Body;
import dev.cordon.ir.InstructionMapper;
import dev.cordon.ir.Operand.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the registers that are still in use without gaps, so that frames are small. */
final class RegisterRenumbering implements InstructionMapper {
  private final List<Body.Variable> before;
  private final List<Body.Variable> after = new ArrayList<>();
  private final @Nullable Register[] renamed;

  RegisterRenumbering(List<Body.Variable> before) {
    this.before = before;
    this.renamed = new Register[before.size()];
  }

  @Override
  public Register register(Register register) {
    Register known = renamed[register.index()];
    if (known == null) {
      known = new Register(after.size(), register.type());
      renamed[register.index()] = known;
      after.add(new Body.Variable(known, before.get(register.index()).name()));
    }
    return known;
  }

  List<Body.Variable> variables() {
    return List.copyOf(after);
  }
}
