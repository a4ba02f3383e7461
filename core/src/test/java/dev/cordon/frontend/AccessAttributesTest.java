package dev.cordon.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.AccessAttributes.Ordering;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads and stores carry what the source says about them. */
class AccessAttributesTest {
  @TempDir Path scratch;

  @Test
  void alignmentFollowsTheLayout() throws IOException {
    String source =
        """
        struct __attribute__((packed)) wire { char tag; int length; };
        struct aligned { char tag; int length; };
        struct wire *wire; struct aligned *aligned;
        int main(void) { wire->length = 1; aligned->length = 2; }
        """;
    assertThat(stores(main("m.c", source)))
        .extracting(AccessAttributes::alignment)
        .containsExactly(1, 4);
  }

  @Test
  void volatilityReachesMembersAndBitFields() throws IOException {
    String source =
        """
        struct device { int data; unsigned ready : 1; };
        volatile struct device device; int copy;
        int main(void) { device.data = 1; device.ready = 1; copy = 3; }
        """;
    assertThat(stores(main("m.c", source)))
        .extracting(AccessAttributes::isVolatile)
        .containsExactly(true, true, false);
  }

  @Test
  void atomicAccessesKeepTheirOrder() throws IOException {
    String source =
        """
        _Atomic int flag; int word;
        int main(void) {
          __atomic_store_n(&word, 1, __ATOMIC_RELEASE);
          __atomic_store_n(&word, 2, __ATOMIC_RELAXED);
          flag = 1;
          return __atomic_load_n(&word, __ATOMIC_ACQUIRE);
        }
        """;
    Function main = main("m.c", source);
    assertThat(stores(main))
        .extracting(AccessAttributes::ordering)
        .containsSubsequence(Ordering.RELEASE, Ordering.RELAXED, Ordering.SEQUENTIALLY_CONSISTENT);
    assertThat(loads(main)).last().isEqualTo(new AccessAttributes(4, false, Ordering.ACQUIRE));
  }

  @Test
  void adaAspectsCount() throws IOException {
    String source =
        """
        procedure M is
           Status : Integer with Volatile, Export;
           Flag : Integer with Atomic, Export;
        begin
           Status := 1;
           Flag := 2;
        end M;
        """;
    assertThat(stores(main("m.adb", source)))
        .containsExactly(
            new AccessAttributes(4, true, Ordering.NOT_ATOMIC),
            new AccessAttributes(4, false, Ordering.SEQUENTIALLY_CONSISTENT));
  }

  private static List<AccessAttributes> stores(Function function) {
    return instructions(function, Instruction.Store.class)
        .map(Instruction.Store::attributes)
        .toList();
  }

  private static List<AccessAttributes> loads(Function function) {
    return instructions(function, Instruction.Load.class)
        .map(Instruction.Load::attributes)
        .toList();
  }

  private static <T> Stream<T> instructions(Function function, Class<T> kind) {
    return function.body().blocks().stream()
        .flatMap(block -> block.instructions().stream())
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  private Function main(String name, String source) throws IOException {
    Path file = Files.writeString(scratch.resolve(name), source);
    Project project = Project.of(List.of(file), List.of(), List.of(), DataModel.LP64);
    Codebase codebase =
        Codebase.load(project, Installation.current(), Instant.now().plusSeconds(600), _ -> {});
    Program program = codebase.program(codebase.defaultEntry().orElseThrow(), Stubs.NONE);
    return instructions(program.start(), Instruction.Call.class)
        .map(call -> (Function) ((Operand.SymbolAddress) call.callee()).symbol())
        .filter(callee -> callee.name().equals(program.entry()))
        .findFirst()
        .orElseThrow();
  }
}
