package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.BodyBuilder;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;
import dev.cordon.target.Architecture;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The handlers of a program, and the places where they come in.
 *
 * <p>A handler runs as a call that the interrupted code makes. Its run can be moved back past every
 * step that it does not conflict with, so it is enough to offer it after each step that it does
 * conflict with, and after each change of a mask. Handlers that conflict with each other form a
 * group, and are offered together.
 */
public final class Interrupts {
  private static final int EXCEPTION_FRAME_BYTES = 32;
  private static final int ANY_DEPTH = Integer.MAX_VALUE;

  private final LinkedProgram program;
  private final Optional<Function> resetHandler;
  private final @Nullable ProgramSurvey survey;
  private final List<Handler> handlers;
  private final Map<Function, Footprint> footprints = new LinkedHashMap<>();
  private final Map<Function, Long> groups = new HashMap<>();
  private final long stackBytes;

  /** {@code chosen} names further handlers. */
  public Interrupts(LinkedProgram program, List<String> chosen) {
    this.program = program;
    HandlerSearch search = new HandlerSearch(program, chosen);
    resetHandler = search.resetHandler();
    ProgramSurvey all = search.mayFindAny() ? new ProgramSurvey(program, search.tables()) : null;
    survey = all;
    handlers = all == null ? List.of() : search.all(all);
    long deepest = 0;
    for (Handler handler : handlers) {
      if (all != null && !footprints.containsKey(handler.function())) {
        Footprint footprint = new Footprint(handler.function(), program, all);
        footprints.put(handler.function(), footprint);
        join(handler.function(), footprint);
        deepest += handler.number() == Handler.SIGNAL ? 0 : depthOf(footprint, all);
      }
    }
    stackBytes = Math.min(deepest, ANY_DEPTH);
  }

  /** The first entry of the vector table. */
  public Optional<Function> resetHandler() {
    return resetHandler;
  }

  /** What the processor itself puts on the stack when it enters a function. */
  public long entryBytesOf(Function function) {
    return program.target().architecture() == Architecture.CORTEX_M
            && footprints.containsKey(function)
        ? EXCEPTION_FRAME_BYTES
        : 0;
  }

  /** Emits the calls that tell the model of the handlers. */
  public void install(BodyBuilder code) {
    if (survey == null || handlers.isEmpty()) {
      return;
    }
    Enabling enabling = new Enabling(survey);
    for (Handler handler : handlers) {
      Operand function = new Operand.SymbolAddress(handler.function(), 0, code.pointerType());
      Operand name = program.text(handler.function().name());
      Operand group = Operand.Constant.of(Type.LONG, groups.getOrDefault(handler.function(), 0L));
      if (handler.number() == Handler.SIGNAL) {
        code.call(
            null,
            program.addressInLibrary("__cordon_follow_signal_handler"),
            function,
            name,
            group);
      } else {
        code.call(
            null,
            program.addressInLibrary("__cordon_add_handler"),
            function,
            name,
            group,
            Operand.Constant.of(Type.INT, handler.number()),
            Operand.Constant.of(Type.INT, enabling.awaitsProgram(handler, handlers) ? 0 : 1));
      }
    }
    if (enabling.startsMasked()) {
      code.call(null, program.addressInLibrary("__cordon_start_masked"));
    }
  }

  /** Whether any handler may run without the program installing it. */
  public boolean hasInterruptHandlers() {
    return handlers.stream().anyMatch(handler -> handler.number() != Handler.SIGNAL);
  }

  /** The body of a function, with the places where handlers are offered. */
  public Body offerIn(Function function, Body body) {
    if (survey == null || handlers.isEmpty() || !survey.functions().containsKey(function)) {
      return body;
    }
    return new InterruptPoints(this, program, survey, function, body).insert();
  }

  /** The groups of the handlers whose footprint passes a test, as a set of bits. */
  long groupsWhere(Predicate<Footprint> test) {
    long all = 0;
    for (Map.Entry<Function, Footprint> each : footprints.entrySet()) {
      all |= test.test(each.getValue()) ? groups.getOrDefault(each.getKey(), 0L) : 0;
    }
    return all;
  }

  /** No nest of handlers takes more of the stack. */
  long stackBytes() {
    return stackBytes;
  }

  private void join(Function handler, Footprint footprint) {
    long joined = groupsWhere(footprint::conflictsWith) | 1L << (groups.size() % Long.SIZE);
    groups.put(handler, joined);
    groups.replaceAll((_, group) -> (group & joined) != 0 ? joined : group);
  }

  /** As if all of its functions were under way at once; recursion has no limit. */
  private long depthOf(Footprint footprint, ProgramSurvey all) {
    long bytes = EXCEPTION_FRAME_BYTES;
    for (Function function : footprint.functions()) {
      Declaration definition = all.functions().get(function);
      if (definition != null) {
        bytes += program.frameBytesOf(definition);
        bytes +=
            all.callsOf(function).stream().anyMatch(site -> site.caller() == function)
                ? ANY_DEPTH
                : 0;
      }
    }
    return bytes;
  }
}
