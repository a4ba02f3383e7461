package dev.cordon.entry.effects;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What the code of one line of a function does. */
public record CodeLine(Function function, int line) {
  /**
   * Whether the function gets here without having done anything but test and read: no loop, and no
   * change that outlasts the call, other than a default for a result.
   */
  public boolean isInHead(EffectAnalysis analysis) {
    Body body = function.body();
    BitSet tainted = ControlFlow.loopHeads(body);
    for (int block : ControlFlow.reversePostOrder(body)) {
      boolean hasActed = tainted.get(block);
      for (Instruction instruction : body.blocks().get(block).instructions()) {
        if (instruction instanceof Instruction.Call && instruction.at().line() == line) {
          return !hasActed;
        }
        hasActed |= acts(instruction, analysis);
      }
      if (hasActed && !endsInFailure(body.blocks().get(block))) {
        ControlFlow.successors(body, block).forEach(tainted::set);
      }
    }
    return false;
  }

  public boolean hasCode() {
    return !instructions().isEmpty();
  }

  /** Whether every run that gets past this line goes on to the other one, unless it fails. */
  public boolean leadsTo(int laterLine) {
    List<Body.Block> blocks = function.body().blocks();
    Deque<Integer> open = new ArrayDeque<>();
    BitSet seen = new BitSet();
    IntStream.range(0, blocks.size()).filter(i -> holds(blocks.get(i), line)).forEach(open::add);
    while (!open.isEmpty()) {
      int block = open.remove();
      if (!seen.get(block) && !holds(blocks.get(block), laterLine)) {
        seen.set(block);
        Instruction last = blocks.get(block).instructions().getLast();
        if (last instanceof Instruction.Return) {
          return false;
        }
        open.addAll(Dataflow.targets(last));
      }
    }
    return true;
  }

  private static boolean holds(Body.Block block, int line) {
    return block.instructions().stream().anyMatch(each -> each.at().line() == line);
  }

  /**
   * The locals that decide the assertion which starts on this line. Empty if a global variable or
   * one of the program's functions has a part in that.
   */
  public Optional<Set<String>> variablesAsserted() {
    Body body = function.body();
    Set<String> names = new HashSet<>();
    for (int block : blocksUpToFailure().stream().toArray()) {
      for (Instruction instruction : body.blocks().get(block).instructions()) {
        if (instruction.at().line() < line) {
          continue;
        }
        if (instruction instanceof Instruction.Call call && !isOfLibrary(call)) {
          return Optional.empty();
        }
        for (Operand operand : Dataflow.reads(instruction)) {
          if (operand instanceof Operand.Register register) {
            names.add(body.registers().get(register.index()).name());
          } else if (operand instanceof Operand.SlotAddress address) {
            names.add(body.slots().get(address.slot()).name());
          } else if (operand instanceof Operand.SymbolAddress address
              && address.symbol() instanceof Global global
              && InitialLinks.isVariable(global)) {
            return Optional.empty();
          }
        }
      }
    }
    names.remove("");
    return Optional.of(names);
  }

  private static boolean isOfLibrary(Instruction.Call call) {
    return call.callee() instanceof Operand.SymbolAddress address
        && address.symbol() instanceof Function callee
        && callee.isLibrary();
  }

  /** The blocks that lead to a call on this line. */
  private BitSet blocksUpToFailure() {
    List<Body.Block> blocks = function.body().blocks();
    BitSet leading = new BitSet();
    for (int known = -1; known < leading.cardinality(); ) {
      known = leading.cardinality();
      for (int block = 0; block < blocks.size(); block++) {
        if (ControlFlow.successors(function.body(), block).stream().anyMatch(leading::get)
            || blocks.get(block).instructions().stream()
                .anyMatch(each -> each instanceof Instruction.Call && each.at().line() == line)) {
          leading.set(block);
        }
      }
    }
    return leading;
  }

  /** The offsets from some pointer at which it reads a pointer. */
  public Set<Long> pointerMembersRead() {
    Map<Operand, Long> offsets = new HashMap<>();
    Set<Long> read = new HashSet<>();
    for (Instruction instruction : instructions()) {
      if (instruction instanceof Instruction.Binary sum
          && sum.operator() == Operator.POINTER_ADD
          && sum.right() instanceof Operand.Constant step) {
        offsets.put(sum.result(), offsets.getOrDefault(sum.left(), 0L) + step.low());
      } else if (instruction instanceof Instruction.Load load
          && load.address() instanceof Operand.Register
          && load.result().type().kind() == Type.Kind.POINTER) {
        read.add(offsets.getOrDefault(load.address(), 0L));
      }
    }
    return read;
  }

  public Set<Global> pointerVariablesRead() {
    Set<Global> read = new HashSet<>();
    for (Instruction instruction : instructions()) {
      if (instruction instanceof Instruction.Load load
          && load.address() instanceof Operand.SymbolAddress address
          && address.symbol() instanceof Global global
          && load.result().type().kind() == Type.Kind.POINTER) {
        read.add(global);
      }
    }
    return read;
  }

  /** Whether it makes a pointer of a number, to reach what may be a device's register. */
  public boolean reachesDeviceByNumber() {
    Set<Operand> made = new HashSet<>();
    for (Instruction instruction : instructions()) {
      if (instruction instanceof Instruction.Convert convert
          && convert.value().type().kind() != Type.Kind.POINTER) {
        made.add(convert.result());
      } else if (instruction instanceof Instruction.Binary sum
          && sum.operator() == Operator.POINTER_ADD
          && made.contains(sum.left())) {
        made.add(sum.result());
      } else if (instruction instanceof Instruction.Intrinsic call
          && call.primitive() == Primitive.BACKING
          && made.contains(call.arguments().getFirst())) {
        return true;
      }
    }
    return false;
  }

  private List<Instruction> instructions() {
    return function.body().blocks().stream()
        .flatMap(block -> block.instructions().stream())
        .filter(instruction -> instruction.at().line() == line)
        .toList();
  }

  private static boolean endsInFailure(Body.Block block) {
    return block.instructions().getLast() instanceof Instruction.Stop;
  }

  private boolean acts(Instruction instruction, EffectAnalysis analysis) {
    if (instruction instanceof Instruction.Store store) {
      boolean isDefault =
          store.value() instanceof Operand.Constant
              && store.address() instanceof Operand.Register address
              && function.body().parameters().indexOf(address) > 0;
      return !isDefault && !(store.address() instanceof Operand.SlotAddress);
    }
    if (!(instruction instanceof Instruction.Call call)) {
      return false;
    }
    if (call.callee() instanceof Operand.SymbolAddress address
        && address.symbol() instanceof Function callee) {
      Effects effects =
          callee.isLibrary() ? LibraryEffects.of(callee.name(), call) : analysis.of(callee);
      return !effects.changed.isEmpty() || !effects.freed.isEmpty();
    }
    return true;
  }
}
