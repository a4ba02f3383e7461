package dev.cordon.entry.ada;

import dev.cordon.entry.sequence.HandleRole;
import java.util.Optional;
import java.util.SequencedMap;

/** The Ada code with which the steps of a library's driver use the pool of handles. */
final class AdaPool {
  private AdaPool() {}

  static String loop(String linkName, SequencedMap<Long, String> steps, Optional<String> omission) {
    StringBuilder cases = new StringBuilder();
    steps.forEach((selector, step) -> cases.append("when " + selector + " => " + step + ";\n"));
    cases
        .append("when others =>\n")
        .append(
            AdaSyntax.indented(omission.map(AdaSyntax::cut).orElse("") + "Cordon.End_Sequence;"));
    String choice =
        "case Cordon.Next_Call is\n" + AdaSyntax.indented(cases.toString()) + "end case;\n";
    return AdaDriver.exported(linkName, "loop\n" + AdaSyntax.indented(choice) + "end loop;\n");
  }

  /** The access type through which one step sees a handle. */
  static String accessType(String step, HandleRole role) {
    return step + "_Access_" + role.position();
  }

  /** The client's objects are never finalised. */
  static String declareAccessType(String step, HandleRole role) {
    return "type %1$s is access all %2$s;\npragma No_Heap_Finalization (%1$s);\n"
        .formatted(
            accessType(step, role),
            SubtypeMarks.ofObject(role.kind().type()).replaceFirst("^not null ", ""));
  }

  static String pointer(HandleRole role) {
    return "Cordon_Handle_" + role.position();
  }

  /** Puts the object behind the role's pointer into the pool. */
  static String give(String step, HandleRole role) {
    String giving =
        AdaSyntax.block(
            "Cordon_Place : constant System.Address := "
                + "Cordon.Give (%s, %s, %3$s.all'Address, %3$s.all'Size / 8, %4$s, %5$s)"
                    .formatted(
                        role.position(),
                        role.kind().number(),
                        pointer(role),
                        role.traits(),
                        role.other())
                + ";\nCordon_Reference : "
                + accessType(step, role)
                + " with Import, Address => Cordon_Place;\n",
            """
            if System."/=" (Cordon_Place, System.Null_Address) then
               Cordon_Reference := %s;
            end if;
            """
                .formatted(pointer(role)));
    return role.kind().type().is("access")
        ? "if %s.all in null then\n   Cordon.Discard;\nend if;\n".formatted(pointer(role)) + giving
        : giving;
  }
}
