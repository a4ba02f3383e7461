package dev.cordon.frontend.firmware;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.project.BadInputException;
import dev.cordon.target.Architecture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the vector table, the reset handler and the interrupt handlers of a program. */
final class HandlerSearch {
  private static final Pattern TABLE_SECTION =
      Pattern.compile("(?i).*(vector|intvec|\\.interrupts).*");
  private static final Pattern TABLE_NAME =
      Pattern.compile("(?i)_*(g_pfn|isr_?|interrupt_?)?vector(s|_?table)");
  private static final String SUFFIX = "_IRQHandler";
  private static final int RESET = 1;

  /** These follow from an instruction of the program's own: its faults, and its system calls. */
  private static final Set<Integer> SYNCHRONOUS = Set.of(3, 4, 5, 6, 7, 11, 12);

  private final LinkedProgram program;
  private final Set<Global> tables = new LinkedHashSet<>();
  private final Set<Handler> found = new LinkedHashSet<>();
  private final Map<Function, Declaration> named = new LinkedHashMap<>();
  private @Nullable Function reset;

  HandlerSearch(LinkedProgram program, List<String> chosen) {
    this.program = program;
    Set<String> missing = new LinkedHashSet<>(chosen);
    for (Declaration definition : program.ownDefinitions()) {
      if (!definition.isFunction()) {
        addIfTable(definition);
      } else if (isChosen(definition, missing)
          || (definition.isInterrupt() && program.target().isBoard())) {
        addUnlessListed((Function) program.symbolOf(definition), definition);
      } else if (hasHandlersName(definition)) {
        named.put((Function) program.symbolOf(definition), definition);
      }
    }
    if (!missing.isEmpty()) {
      throw new BadInputException(
          "--interrupt takes a function without parameters, and the sources define no such "
              + missing.iterator().next());
    }
  }

  Set<Global> tables() {
    return tables;
  }

  Optional<Function> resetHandler() {
    return Optional.ofNullable(reset);
  }

  boolean mayFindAny() {
    return !named.isEmpty() || !found.isEmpty() || usesSignals();
  }

  /** A function with a handler's name that the program calls itself is only a part of a handler. */
  List<Handler> all(ProgramSurvey survey) {
    named.forEach(
        (function, definition) -> {
          if (survey.callsOf(function).isEmpty() && !isInert(function)) {
            addUnlessListed(function, definition);
          }
        });
    List<Handler> handlers = new ArrayList<>(found);
    handlers.removeIf(
        each ->
            each.number() == Handler.UNNUMBERED
                && found.stream()
                    .anyMatch(other -> other.function() == each.function() && other.number() > 0));
    for (Function function : usesSignals() ? survey.indirectCallees() : List.<Function>of()) {
      if (mayHandleSignals(Objects.requireNonNull(survey.functions().get(function)))) {
        handlers.add(new Handler(function, Handler.SIGNAL));
      }
    }
    return handlers;
  }

  private boolean usesSignals() {
    return program.mentions("signal") || program.mentions("sigaction");
  }

  private static boolean mayHandleSignals(Declaration function) {
    List<TreeType> parameters = function.type().parameters();
    return function.parameterCount() == 0
        || (function.parameterCount() != 2
            && (parameters.isEmpty()
                || (parameters.getFirst().isScalar() && !parameters.getFirst().isPointer())));
  }

  private boolean isChosen(Declaration function, Set<String> missing) {
    return !missing.isEmpty()
        && function.parameterCount() == 0
        && missing.removeIf(
            name ->
                name.equals(function.linkName())
                    || name.equalsIgnoreCase(program.symbolOf(function).name()));
  }

  private static boolean hasHandlersName(Declaration function) {
    String name = function.linkName();
    return function.parameterCount() == 0
        && (name.endsWith(SUFFIX) || name.equals("SysTick_Handler"));
  }

  private void addUnlessListed(Function function, Declaration definition) {
    if (found.stream().noneMatch(each -> each.function() == function)) {
      found.add(new Handler(function, numberOf(definition)));
    }
  }

  private void addIfTable(Declaration variable) {
    if (!program.target().isBoard()
        || !(TABLE_SECTION.matcher(variable.section()).matches()
            || TABLE_NAME.matcher(variable.name()).matches())
        || !(program.symbolOf(variable) instanceof Global table)) {
      return;
    }
    boolean isNumbered =
        program.target().architecture() == Architecture.CORTEX_M && tables.isEmpty();
    for (Global.Part part : table.definition().parts()) {
      if (part instanceof Global.Address address
          && address.target().symbol() instanceof Function function) {
        tables.add(table);
        int number = isNumbered ? (int) part.offset() / Integer.BYTES : Handler.UNNUMBERED;
        if (number == RESET || function.name().matches("(?i)_*(reset(_?handler|_?isr)?|start)")) {
          reset = function;
        } else if (!SYNCHRONOUS.contains(number) && !isInert(function)) {
          found.add(new Handler(function, number));
        }
      }
    }
  }

  /** A default handler does nothing, or stops the program for good. */
  private boolean isInert(Function function) {
    Body body = program.uninterruptedBody(function);
    return body == null
        || body.blocks().stream()
            .flatMap(block -> block.instructions().stream())
            .allMatch(
                each ->
                    each instanceof Instruction.Jump
                        || each instanceof Instruction.Return
                        || (each instanceof Instruction.Call call
                            && call.callee() instanceof Operand.SymbolAddress callee
                            && callee.symbol().name().equals("__cordon_turn")));
  }

  /** CMSIS gives the line of {@code NAME_IRQHandler} as {@code NAME_IRQn}. */
  private int numberOf(Declaration function) {
    String name = function.linkName();
    if (program.target().architecture() != Architecture.CORTEX_M) {
      return Handler.UNNUMBERED;
    }
    if (!name.endsWith(SUFFIX)) {
      return name.equals("SysTick_Handler") ? Handler.SYSTICK : Handler.UNNUMBERED;
    }
    String device = Pattern.quote(name.substring(0, name.length() - SUFFIX.length()));
    Matcher line =
        Pattern.compile(
                "\\b(?:(?:NVIC_)?%1$s_IRQ(?:[nN]|_NUM(?:BER)?)?|IRQ_%1$s)[ \\t]*[= \\t][ \\t(]*(\\d{1,3})[uU]?\\b"
                    .formatted(device))
            .matcher(program.preprocessedSourceOf(function));
    return line.find() ? Handler.FIRST_LINE + Integer.parseInt(line.group(1)) : Handler.UNNUMBERED;
  }
}
