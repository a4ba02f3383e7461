package dev.cordon.frontend.firmware;

import dev.cordon.ir.Function;
import dev.cordon.ir.Operand;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** Which handlers a program enables itself. Those do not run before it has done so. */
final class Enabling {
  private static final long SET_ENABLE = 0xe000_e100L;
  private static final long SET_ENABLE_END = 0xe000_e140L;
  private static final long SYSTICK_CONTROL = 0xe000_e010L;
  private static final long MACHINE_INTERRUPTS = 1 << 3;
  private static final long EXTERNAL_INTERRUPTS = 1 << 15;
  private static final int LONGEST_CALL_CHAIN = 4;

  private final ProgramSurvey survey;
  private final Set<Integer> numbers = new HashSet<>(Set.of(Handler.PEND_SV));
  private boolean enablesUnknownLines;

  Enabling(ProgramSurvey survey) {
    this.survey = survey;
    for (ProgramSurvey.CallSite site : survey.callsOf("__cordon_register_write")) {
      if (site.roots().of(site.call().arguments().getFirst()) instanceof AddressRoots.Sum address) {
        addWrite(site, address);
      }
    }
    enablesUnknownLines |=
        !survey.callsOf("__cordon_set_mie").isEmpty()
            || !survey.callsOf("__cordon_raise_mie").isEmpty();
  }

  boolean awaitsProgram(Handler handler, List<Handler> all) {
    if (handler.number() == Handler.UNNUMBERED) {
      return enablesUnknownLines
          || numbers.stream()
              .anyMatch(
                  number ->
                      number >= Handler.FIRST_LINE
                          && all.stream().noneMatch(each -> each.number() == number));
    }
    return numbers.contains(handler.number())
        || (enablesUnknownLines && handler.number() >= Handler.FIRST_LINE);
  }

  /**
   * Whether the program itself lets interrupts in at all. A Cortex-M starts with them let in, so
   * there that takes a program which never shuts them out.
   */
  boolean startsMasked() {
    List<ProgramSurvey.CallSite> masks = survey.callsOf("__cordon_set_primask");
    return (!masks.isEmpty() && masks.stream().allMatch(site -> argumentOf(site).orElse(1) == 0))
        || sets("mstatus", MACHINE_INTERRUPTS)
        || sets("msr", EXTERNAL_INTERRUPTS);
  }

  private boolean sets(String register, long bit) {
    return Stream.of("__cordon_set_", "__cordon_raise_")
        .flatMap(prefix -> survey.callsOf(prefix + register).stream())
        .anyMatch(site -> (argumentOf(site).orElse(0) & bit) != 0);
  }

  private static OptionalLong argumentOf(ProgramSurvey.CallSite site) {
    return site.roots().constantOf(site.call().arguments().getFirst());
  }

  private void addWrite(ProgramSurvey.CallSite site, AddressRoots.Sum address) {
    OptionalLong bits = site.roots().constantOf(site.call().arguments().getLast());
    if (address.constant() == SYSTICK_CONTROL) {
      numbers.add(Handler.SYSTICK);
    } else if (address.constant() < SET_ENABLE || address.constant() >= SET_ENABLE_END) {
      return;
    } else if (address.isExact() && bits.isPresent()) {
      int first = Handler.FIRST_LINE + (int) (address.constant() - SET_ENABLE) * Byte.SIZE;
      BitSet.valueOf(new long[] {bits.getAsLong()}).stream()
          .forEach(bit -> numbers.add(first + bit));
    } else if (address.isExact()) {
      enablesUnknownLines = true;
    } else {
      addLinesPassedTo(site.caller(), 0);
    }
  }

  /** A function that computes which word to write takes the number of the line first. */
  private void addLinesPassedTo(Function function, int depth) {
    enablesUnknownLines |=
        survey.hasEscaped(function) || depth > LONGEST_CALL_CHAIN || function.name().equals("main");
    for (ProgramSurvey.CallSite site :
        enablesUnknownLines ? List.<ProgramSurvey.CallSite>of() : survey.callsOf(function)) {
      List<Operand> arguments = site.call().arguments();
      if (!arguments.isEmpty() && argumentOf(site).isPresent()) {
        numbers.add(Handler.FIRST_LINE + (int) argumentOf(site).getAsLong());
      } else if (!arguments.isEmpty() && site.roots().isFirstParameter(arguments.getFirst())) {
        addLinesPassedTo(site.caller(), depth + 1);
      } else {
        enablesUnknownLines = true;
      }
    }
  }
}
