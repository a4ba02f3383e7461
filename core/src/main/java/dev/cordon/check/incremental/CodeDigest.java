package dev.cordon.check.incremental;

import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import dev.cordon.project.ContentDigest;
import dev.cordon.target.TargetMachine;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A digest of the code and data that a search has seen, from some root. It covers every component
 * of every record, so a new field of an instruction cannot be forgotten. Symbols and source lines
 * count by the order in which they are met, so an edit elsewhere in a file changes nothing.
 */
final class CodeDigest {
  /** A line of a function. */
  record Line(Function function, Location place) {}

  private static final ClassValue<Method[]> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected Method[] computeValue(Class<?> type) {
          Method[] accessors =
              Stream.of(type.getRecordComponents())
                  .map(RecordComponent::getAccessor)
                  .toArray(Method[]::new);
          AccessibleObject.setAccessible(accessors, true);
          return accessors;
        }
      };

  private final TargetMachine target;
  private final StringBuilder text = new StringBuilder();
  private final List<Symbol> symbols = new ArrayList<>();
  private final Map<Symbol, Integer> numbers = new HashMap<>();
  private final Map<Symbol, Integer> mentions = new HashMap<>();
  private final Map<Location, Integer> places = new LinkedHashMap<>();
  private final List<Line> lines = new ArrayList<>();
  private final List<CallAdapter> adapters = new ArrayList<>();
  private final Set<Function> addressed = new LinkedHashSet<>();
  private final BitSet opened = new BitSet();
  private @Nullable Function current;
  private String digest = "";

  private CodeDigest(TargetMachine target) {
    this.target = target;
  }

  /** The digest of a value that holds no code, such as settings. */
  static String ofValue(TargetMachine target, Object value) {
    CodeDigest walk = new CodeDigest(target);
    walk.add(value);
    return ContentDigest.of(walk.text.toString());
  }

  /** Looks into what has been lowered so far, apart from some functions. */
  static CodeDigest ofSeen(TargetMachine target, Function root, Set<Function> closed) {
    return new CodeDigest(target)
        .walk(root, (symbol, _) -> symbol.isLowered() && !closed.contains(symbol));
  }

  /** Looks into the same symbols as an earlier digest did, if the code is still the same. */
  static CodeDigest repeating(TargetMachine target, Function root, BitSet opened) {
    return new CodeDigest(target).walk(root, (_, number) -> opened.get(number));
  }

  String digest() {
    return digest;
  }

  /** The numbers of the symbols that it looked into. */
  BitSet opened() {
    return opened;
  }

  /** Each source line once, without its column. */
  List<Location> places() {
    return List.copyOf(places.keySet());
  }

  /** The lines of the program's own functions. */
  List<Line> lines() {
    return lines;
  }

  List<Symbol> symbols() {
    return symbols;
  }

  int mentionsOf(Symbol symbol) {
    return mentions.getOrDefault(symbol, 0);
  }

  boolean callsThroughPointers() {
    return !adapters.isEmpty();
  }

  private CodeDigest walk(Function root, BiPredicate<Symbol, Integer> opens) {
    add(root);
    for (int next = 0; next < symbols.size(); ) {
      List<Symbol> round = List.copyOf(symbols.subList(next, symbols.size()));
      for (Symbol symbol : round) {
        opened.set(next, opens.test(symbol, next));
        describe(symbol, opened.get(next++));
        digest = ContentDigest.of(digest + text);
        text.setLength(0);
      }
      if (next == symbols.size()) {
        addAdapterEntries();
      }
    }
    digest = ContentDigest.of(digest + text);
    return this;
  }

  /** What a call through a pointer enters depends on types, which the code does not show. */
  private void addAdapterEntries() {
    for (CallAdapter adapter : adapters) {
      for (Function callee : addressed) {
        text.append(numberOf(adapter.entryTo(callee))).append(' ');
      }
    }
  }

  private void describe(Symbol symbol, boolean isOpened) {
    add(symbol.name());
    current = symbol instanceof Function function ? function : null;
    switch (symbol) {
      case Function function -> {
        add(List.of(function.owner(), function.isLibrary() ? "" : function.linkName()));
        if (isOpened) {
          add(List.of(function.body(), function.frameBytes(target)));
        }
      }
      case Global global -> {
        boolean isNamed = !global.isLibrary() && !global.name().isEmpty();
        add(List.of(global.isThreadLocal(), isNamed ? global.linkName() : ""));
        if (isOpened) {
          add(global.definition());
        }
      }
    }
  }

  private int numberOf(Symbol symbol) {
    return numbers.computeIfAbsent(
        symbol,
        _ -> {
          symbols.add(symbol);
          return symbols.size();
        });
  }

  private void add(@Nullable Object value) {
    switch (value) {
      case null -> text.append('_');
      case Operand.Register register ->
          text.append('r')
              .append(register.index())
              .append(register.type().kind())
              .append(register.type().bits());
      case Location place -> addPlace(place);
      case Instruction.Call call
          when call.adapter() == null
              && call.callee() instanceof Operand.SymbolAddress direct
              && direct.symbol() instanceof Function callee
              && !addressed.contains(callee) -> {
        addComponents(call);
        if (!call.arguments().contains(direct)) {
          addressed.remove(callee);
        }
      }
      case Record record -> addComponents(record);
      case Symbol symbol -> {
        text.append('#').append(numberOf(symbol));
        mentions.merge(symbol, 1, Integer::sum);
        if (symbol instanceof Function function) {
          addressed.add(function);
        }
      }
      case String string -> text.append(string.length()).append('"').append(string);
      case List<?> list -> {
        text.append('[');
        list.forEach(this::add);
        text.append(']');
      }
      case Set<?> set -> add(set.stream().map(each -> ofValue(target, each)).sorted().toList());
      case Optional<?> optional -> add(optional.orElse(null));
      case CallAdapter adapter -> {
        if (!adapters.contains(adapter)) {
          adapters.add(adapter);
        }
        text.append(adapters.indexOf(adapter));
      }
      case Number _, Boolean _, Enum<?> _, OptionalLong _, Duration _ -> text.append(value);
      default -> throw new IllegalArgumentException("no digest for " + value.getClass());
    }
    text.append(' ');
  }

  private void addComponents(Record record) {
    text.append(record.getClass().getSimpleName()).append('(');
    try {
      for (Method accessor : ACCESSORS.get(record.getClass())) {
        add(accessor.invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private void addPlace(Location place) {
    Location line = new Location(place.file(), place.line(), 0);
    Integer number = places.get(line);
    if (number == null) {
      number = places.size();
      places.put(line, number);
      if (current != null && !current.isLibrary()) {
        lines.add(new Line(current, line));
        add(place.file());
      }
    }
    text.append(number);
  }
}
