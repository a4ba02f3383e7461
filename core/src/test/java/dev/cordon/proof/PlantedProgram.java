package dev.cordon.proof;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A random program with one fault, which {@code -DPLANTED=0} takes out. With {@code -DTRIGGER} it
 * takes the input that reaches the fault, and otherwise any.
 *
 * @param property the one that the fault violates
 * @param isLate whether the fault needs many turns of a loop or a recursion that input decides
 */
record PlantedProgram(String source, String property, boolean isLate) {
  private static final Path FRAGMENTS = Cordon.HOME.resolve("tests/planted");
  private static final int MOST_STEPS = 5;
  private static final List<Integer> LATE_TURNS = List.of(300, 5_000, 70_000);

  private static final String PRELUDE =
      """
      #include <assert.h>
      #include <ctype.h>
      #include <errno.h>
      #include <limits.h>
      #include <setjmp.h>
      #include <stdarg.h>
      #include <stddef.h>
      #include <stdint.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #ifdef TRIGGER
      #define INPUT(trigger) ((unsigned)(trigger))
      #define ASSUME(condition) if (!(condition)) exit(0)
      #else
      unsigned __VERIFIER_nondet_uint(void);
      void __VERIFIER_assume(int);
      #define INPUT(trigger) __VERIFIER_nondet_uint()
      #define ASSUME(condition) __VERIFIER_assume(condition)
      #endif
      #ifndef PLANTED
      #define PLANTED 1
      #endif
      static volatile int sink;
      """;

  static PlantedProgram of(int seed) throws IOException {
    Random random = new Random(new Random(seed).nextLong());
    List<ProgramFragment> steps = ProgramFragment.in(FRAGMENTS.resolve("steps.txt"));
    boolean isLate = seed % 2 == 1;
    List<ProgramFragment> chain = new ArrayList<>();
    for (int count = 1 + random.nextInt(isLate ? 2 : MOST_STEPS); count > 0; count--) {
      chain.add(pick(steps, random));
    }
    if (isLate) {
      ProgramFragment late = pick(ProgramFragment.in(FRAGMENTS.resolve("late.txt")), random);
      chain.add(random.nextInt(chain.size() + 1), late);
    }
    chain.add(pick(ProgramFragment.in(FRAGMENTS.resolve("faults.txt")), random));

    String first = Integer.toUnsignedString(random.nextInt()) + "u";
    String value = first;
    for (int index = 0; index < chain.size() - 1; index++) {
      chain.set(index, filledIn(chain.get(index), index, random));
      value = "((unsigned)" + chain.get(index).outcome().replace("V", value) + ")";
    }
    ProgramFragment fault = guarded(chain.removeLast(), value);
    fault = filledIn(fault, chain.size(), random);

    StringBuilder declarations = new StringBuilder(fault.declarations());
    String statements = fault.statements();
    for (ProgramFragment step : chain.reversed()) {
      ProgramFragment whole = step.with("NEXT", "\n" + statements);
      declarations.append(whole.declarations());
      statements = "/* " + step.name() + " */ {\n" + whole.statements() + "}\n";
    }
    return new PlantedProgram(
        PRELUDE
            + declarations
            + "int main(void) {\nunsigned v = INPUT(%s);\n%sreturn 0;\n}\n"
                .formatted(first, statements),
        fault.outcome(),
        isLate);
  }

  /** The fault sees an {@code i} that reaches {@code SIZE} only for the triggering value. */
  private static ProgramFragment guarded(ProgramFragment fault, String trigger) {
    return new ProgramFragment(
        fault.name(),
        fault.outcome(),
        fault.declarations(),
        "/* %s */ {\nunsigned i = v - %s + SIZE;\nif (i < SIZE + PLANTED) {\n%s}\n}\n"
            .formatted(fault.name(), trigger, fault.statements()));
  }

  private static ProgramFragment filledIn(ProgramFragment fragment, int number, Random random) {
    return fragment
        .with("@", "_" + number)
        .with("KEY", Integer.toUnsignedString(random.nextInt()) + "u")
        .with("SMALL", Integer.toString(1 + random.nextInt(4)))
        .with("SIZE", Integer.toString(2 + random.nextInt(8)))
        .with("LATE", pick(LATE_TURNS, random).toString());
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
