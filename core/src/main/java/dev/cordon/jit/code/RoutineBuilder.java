package dev.cordon.jit.code;

import static java.lang.constant.ConstantDescs.CD_void;

import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Local;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects the statements of a routine. What follows a transfer in the same block is dropped. */
public final class RoutineBuilder {
  /** Longer blocks are cut, so that a routine can always be split between blocks. */
  private static final int BLOCK_LENGTH = 64;

  private final ClassDesc result;
  private final List<Local> parameters = new ArrayList<>();
  private final List<Local> locals = new ArrayList<>();
  private final List<List<Statement>> blocks = new ArrayList<>();
  private final List<Integer> layout = new ArrayList<>();
  private List<Statement> current = new ArrayList<>();
  private int nesting;

  public RoutineBuilder(ClassDesc result) {
    this.result = result;
    enter(newBlock());
  }

  public Local parameter(ClassDesc type) {
    parameters.add(local(type));
    return parameters.getLast();
  }

  public List<Expression> parameters() {
    return List.copyOf(parameters);
  }

  /** A new variable, which is zero until it is assigned. */
  public Local local(ClassDesc type) {
    locals.add(new Local(type, locals.size()));
    return locals.getLast();
  }

  public int newBlock() {
    blocks.add(new ArrayList<>());
    return blocks.size() - 1;
  }

  /** Goes on in a block. Blocks are laid out in the order in which they are entered. */
  public void enter(int block) {
    add(new Statement.Goto(block));
    current = blocks.get(block);
    layout.add(block);
  }

  public void assign(Local target, Expression value) {
    append(new Statement.Assign(target, value));
  }

  /** Computes a value that has no effect now, for use later. A variable is taken not to change. */
  public Expression keep(Expression value) {
    return value instanceof Literal || value instanceof Local ? value : copy(value);
  }

  /** A new variable that holds the present value. */
  public Local copy(Expression value) {
    Local copy = local(value.type());
    assign(copy, value);
    return copy;
  }

  /** Computes a value for its effect, and gives its result: zero if it has none. */
  public Expression perform(Expression value) {
    Local target = value.type().equals(CD_void) ? null : local(value.type());
    append(new Statement.Perform(target, value));
    return target == null ? Expression.of(0) : target;
  }

  /** Throws if any of the tests holds. */
  public void guard(List<Condition> failures, Expression thrown) {
    List<Condition> possible = failures.stream().filter(test -> !test.isImpossible()).toList();
    if (!possible.isEmpty()) {
      append(new Statement.Guard(possible, thrown));
    }
  }

  public void when(Condition test, Runnable body) {
    when(List.of(test), body);
  }

  /** What the body adds runs only if all of the tests hold. */
  public void when(List<Condition> tests, Runnable body) {
    if (tests.stream().anyMatch(Condition::isImpossible)) {
      return;
    }
    List<Statement> outer = current;
    List<Statement> inner = new ArrayList<>();
    current = inner;
    nesting++;
    body.run();
    nesting--;
    current = outer;
    append(new Statement.When(tests.stream().filter(test -> !test.isCertain()).toList(), inner));
  }

  public void jump(int target) {
    add(new Statement.Goto(target));
  }

  public void pause(int target) {
    add(new Statement.Pause(target));
  }

  public void select(Expression key, Map<Integer, Integer> targets, int otherwise) {
    add(new Statement.Switch(key, new TreeMap<>(targets), otherwise));
  }

  /** Returns, with the value unless the routine has no result. */
  public void leave(Expression value) {
    add(new Statement.Return(result.equals(CD_void) ? null : value));
  }

  public void raise(Expression thrown) {
    add(new Statement.Throw(thrown));
  }

  public Routine build() {
    int[] position = new int[blocks.size()];
    for (int i = 0; i < layout.size(); i++) {
      position[layout.get(i)] = i;
    }
    Retargeting ordering =
        new Retargeting(
            target -> position[target],
            transfer ->
                transfer instanceof Statement.Pause(int target)
                    ? new Statement.Pause(position[target])
                    : transfer);
    List<List<Statement>> ordered = new ArrayList<>();
    layout.forEach(block -> ordered.add(ordering.apply(blocks.get(block))));
    return new Routine(parameters, result, locals, ordered);
  }

  private void append(Statement statement) {
    if (nesting == 0 && current.size() >= BLOCK_LENGTH && !hasEnded()) {
      enter(newBlock());
    }
    add(statement);
  }

  private void add(Statement statement) {
    if (!hasEnded()) {
      current.add(statement);
    }
  }

  private boolean hasEnded() {
    return !current.isEmpty() && current.getLast() instanceof Statement.Transfer;
  }
}
