package dev.cordon.machine.world;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.ir.Primitive.Content;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.PersistentList;
import dev.cordon.machine.state.World;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Violation;
import dev.cordon.term.Term;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The world of a concrete run: a saved input, and perhaps the real streams. */
public final class ConcreteWorld implements World {
  /** More than the fuzzer allows, so that a replay gets at least as far as the fuzzer did. */
  private static final int MOST_UNANSWERED = 1024;

  private final Input input;
  private final Map<String, List<Choice>> choicesByLabel;
  private final @Nullable StandardStreams terminal;

  /** A fork repeats a part of the run, and must not print its output twice. */
  private final boolean silent;

  private final Map<String, Integer> choicesUsed;
  private final Map<String, Integer> choicesRecorded;
  private final Map<String, Integer> positions;
  private @Nullable PersistentList<Choice> made;
  private @Nullable PersistentList<Optional<Violation.Place>> madeAt;

  private int unanswered;

  public ConcreteWorld(Input input, @Nullable StandardStreams terminal) {
    this.input = input;
    this.terminal = terminal;
    this.silent = false;
    this.choicesByLabel = new HashMap<>();
    this.choicesUsed = new HashMap<>();
    this.choicesRecorded = new HashMap<>();
    this.positions = new HashMap<>();
    for (Choice choice : input.choices()) {
      choicesByLabel.computeIfAbsent(choice.label(), label -> new ArrayList<>()).add(choice);
    }
  }

  private ConcreteWorld(ConcreteWorld parent) {
    this.input = parent.input;
    this.terminal = parent.terminal;
    this.silent = true;
    this.choicesByLabel = parent.choicesByLabel;
    this.choicesUsed = new HashMap<>(parent.choicesUsed);
    this.choicesRecorded = new HashMap<>(parent.choicesRecorded);
    this.positions = new HashMap<>(parent.positions);
    this.made = parent.made;
    this.unanswered = parent.unanswered;
    this.madeAt = parent.madeAt;
  }

  @Override
  public ConcreteWorld fork() {
    return new ConcreteWorld(this);
  }

  /** The input, with its choices as the run has made them so far. */
  public Input asUsed() {
    return new Input(
        List.copyOf(PersistentList.oldestFirst(made)),
        input.streams(),
        input.residue(),
        input.addresses());
  }

  /** For each of those choices, the place in the program's own code that asked for it. */
  public List<Optional<Violation.Place>> choicePlaces() {
    return PersistentList.oldestFirst(madeAt);
  }

  /** An input that begins as another does, and goes on with what this run has not yet used. */
  Input continued(Input start) {
    List<Choice> choices = new ArrayList<>(start.choices());
    Map<String, Integer> passed = new HashMap<>();
    for (Choice choice : input.choices()) {
      if (passed.merge(choice.label(), 1, Integer::sum)
          > choicesUsed.getOrDefault(choice.label(), 0)) {
        choices.add(choice);
      }
    }
    Map<String, String> streams = new LinkedHashMap<>(start.streams());
    for (String stream : input.streams().keySet()) {
      streams.merge(stream, whole(stream, Content.BYTES), String::concat);
    }
    return new Input(choices, streams, start.residue(), start.addresses());
  }

  /** Choices are matched by label, so that an input outlasts small changes to the program. */
  @Override
  public Term choose(Machine machine, String label, Choice.Format format, Term low, Term high) {
    List<Choice> given = choicesByLabel.getOrDefault(label, List.of());
    int turn = choicesUsed.merge(label, 1, Integer::sum) - 1;
    if (format == Choice.Format.REGISTER && terminal != null) {
      throw Halt.unsupported("reading the register " + label + " in a run without a model of it");
    }
    if (format.isEndless() && terminal == null) {
      unanswered = turn < given.size() && !low.equals(high) ? 0 : unanswered + 1;
      if (turn >= given.size() && unanswered > MOST_UNANSWERED) {
        throw new Halt(new Halt.Discarded());
      }
    }
    long value =
        Choice.within(turn < given.size() ? given.get(turn).value() : 0, low.value(), high.value());
    if (turn >= given.size() && value != 0) {
      value = low.value();
    }
    if (format.isEndless() && turn >= Math.max(1, given.size())) {
      value =
          Choice.unanswered(format, low.value(), high.value(), turn - Math.max(1, given.size()));
    }
    Choice choice = new Choice(label, format, value);
    if (terminal == null && !choice.isUneventful()) {
      record(choice, turn, machine.state().frame.trace().place());
    }
    return Term.constant(Long.SIZE, value);
  }

  /** The zeros of a rare choice are recorded only to keep a later value in its turn. */
  private void record(Choice choice, int turn, Optional<Violation.Place> place) {
    for (int next = choicesRecorded.getOrDefault(choice.label(), 0); next <= turn; next++) {
      made =
          new PersistentList<>(
              next < turn ? new Choice(choice.label(), Choice.Format.RARE, 0) : choice, made);
      madeAt = new PersistentList<>(place, madeAt);
    }
    choicesRecorded.put(choice.label(), turn + 1);
  }

  @Override
  public Chunk peek(Machine machine, String stream, Term size, int delimiter) {
    return literal(machine, upcoming(stream, size.value(), delimiter));
  }

  @Override
  public Chunk peekAll(Machine machine, String stream, Content content) {
    return literal(machine, whole(stream, content));
  }

  /** The bytes that a read would take. */
  String upcoming(String stream, long size, int delimiter) {
    int start = positions.getOrDefault(stream, 0);
    String given = input.streams().getOrDefault(stream, "");
    StandardStreams real = stream.equals("stdin") ? terminal : null;
    StringBuilder bytes = new StringBuilder();
    for (int at = start; bytes.length() != size; at++) {
      int next = real != null ? real.inputAt(at) : at < given.length() ? given.charAt(at) : -1;
      if (next < 0) {
        break;
      }
      bytes.append((char) next);
      if (next == delimiter) {
        break;
      }
    }
    return bytes.toString();
  }

  String whole(String stream, Content content) {
    String bytes = upcoming(stream, -1, -1);
    int zero = content == Content.TEXT ? bytes.indexOf(0) : -1;
    return zero < 0 ? bytes : bytes.substring(0, zero);
  }

  @Override
  public void consume(Machine machine, String stream, Chunk chunk) {
    positions.merge(
        stream, (int) machine.state().model.evaluate(chunk.length()).value(), Integer::sum);
  }

  @Override
  public Term residue(Machine machine, String label, Term offset) {
    return Term.constant(
        8, input.residue().getOrDefault(label, Map.of()).getOrDefault(offset.value(), 0));
  }

  @Override
  public Term address(Machine machine, MemoryObject object, long usual) {
    long address = input.addresses().getOrDefault(object.label(), usual);
    return Term.constant(machine.pointerBits(), address);
  }

  @Override
  public @Nullable ShortCuts shortCuts() {
    return null;
  }

  @Override
  public @Nullable OutputStream output(int descriptor) {
    return terminal == null || silent ? null : terminal.output(descriptor);
  }

  @Override
  public boolean printsOutput() {
    return terminal != null;
  }

  private static Chunk literal(Machine machine, String bytes) {
    return new Chunk(
        new Layer.Literal(bytes), Term.constant(machine.pointerBits(), bytes.length()));
  }
}
