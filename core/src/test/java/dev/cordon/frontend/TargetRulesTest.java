package dev.cordon.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.replay.Replayer;
import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shifts and conversions of floats follow the target's description. */
class TargetRulesTest {
  private static final TargetMachine X86 = TargetMachine.I386;

  /** The x86 compiler, with the arithmetic of a 32-bit ARM. */
  private static final TargetMachine LIKE_ARM =
      new TargetMachine(
          "like-arm",
          X86.compiler(),
          X86.pointerBits(),
          X86.byteOrder(),
          8,
          TargetMachine.FloatOverflow.SATURATES,
          X86.alignmentTrap(),
          X86.abi(),
          X86.addressMap());

  @TempDir Path scratch;

  @Test
  void shiftsHeedAsManyBitsAsTheTarget() throws IOException {
    String source =
        """
        int main(void) {
          int far = 33, wrapped = 257, one = 1, negative = -64;
          return (one << far == 0) + 2 * (negative >> far == -1) + 4 * (one << wrapped == 2);
        }
        """;
    assertThat(status(X86, source)).isEqualTo(4);
    assertThat(status(LIKE_ARM, source)).isEqualTo(7);
  }

  @Test
  void floatsOutOfRangeSaturateWhereTheTargetSaysSo() throws IOException {
    String source =
        """
        int main(void) {
          float high = 1e20f, low = -5, zero = 0, small = 7.9f;
          return ((int)high == 2147483647) + 2 * ((unsigned)low == 0) + 4 * ((int)(zero / zero) == 0)
                 + 8 * ((int)-high == -2147483647 - 1) + 16 * ((int)small == 7);
        }
        """;
    assertThat(status(X86, source)).isEqualTo(24);
    assertThat(status(LIKE_ARM, source)).isEqualTo(31);
  }

  private int status(TargetMachine target, String source) throws IOException {
    Path file = Files.writeString(scratch.resolve("main.c"), source);
    Project usual = Project.of(List.of(file), List.of(), List.of(), DataModel.ILP32);
    Project project =
        new Project(
            usual.request(),
            usual.units(),
            target,
            usual.adaFiles(),
            usual.omissions(),
            usual.notes());
    Duration limit = Duration.ofMinutes(10);
    Program program =
        Codebase.load(project, Installation.current(), Instant.now().plus(limit), _ -> {})
            .program("main", Stubs.NONE);
    Input nothing = new Input(List.of(), Map.of(), Map.of(), Map.of());
    return Replayer.replay(program, Settings.of(Specification.strictDefault()), nothing, limit)
        .exitStatus()
        .orElseThrow();
  }
}
