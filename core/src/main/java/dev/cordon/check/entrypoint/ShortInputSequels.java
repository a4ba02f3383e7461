package dev.cordon.check.entrypoint;

import dev.cordon.check.verdict.Finding;
import dev.cordon.entry.effects.CodeLine;
import dev.cordon.fuzz.coverage.ReferencedFunctions;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import dev.cordon.replay.Replayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One missing test of a length makes each of the following reads fail, for an input that is a
 * little longer. Those are one fault, which is reported at its first line.
 */
final class ShortInputSequels {
  private static final long MOST_STEPS = 2_000_000;

  /** The reads of two lines are seldom further apart than so many bytes. */
  private static final int LONGEST_CUT = 16;

  private static final Set<FaultKind> OF_SHORT_INPUT =
      EnumSet.of(FaultKind.HEAP_BUFFER_OVERFLOW, FaultKind.RUNTIME_CHECK);

  private final Supplier<Program> linker;
  private final Settings settings;
  private @Nullable Program program;

  ShortInputSequels(Supplier<Program> linker, Settings settings) {
    this.linker = linker;
    this.settings = settings;
  }

  /** The findings that are no sequel of another, each with the lines of its own sequels. */
  List<Finding> fold(List<Finding> findings) {
    IdentityHashMap<Finding, List<Finding>> chains = new IdentityHashMap<>();
    List<List<Finding>> distinct = new ArrayList<>();
    List<Finding> byLine = new ArrayList<>(findings);
    byLine.sort(Comparator.comparingInt(each -> each.violation().place().line()));
    for (Finding finding : byLine) {
      List<Finding> chain = causeOf(finding, byLine).map(chains::get).orElseGet(ArrayList::new);
      if (chain.isEmpty()) {
        distinct.add(chain);
      }
      chain.add(finding);
      chains.put(finding, chain);
    }
    distinct.sort(Comparator.comparingInt(chain -> findings.indexOf(chain.getFirst())));
    return distinct.stream().map(ShortInputSequels::joined).toList();
  }

  private static Finding joined(List<Finding> chain) {
    Finding first = chain.getFirst();
    List<Violation.Event> history = new ArrayList<>(first.violation().history());
    for (Finding sequel : chain.subList(1, chain.size())) {
      history.add(new Violation.Event("a longer input fails again", sequel.violation().place()));
    }
    return chain.size() == 1 ? first : first.with(first.violation().withHistory(history));
  }

  /** The finding that a shorter input gives, on a line from which every run comes to this one. */
  private Optional<Finding> causeOf(Finding finding, List<Finding> all) {
    Violation later = finding.violation();
    Map<String, Finding> candidates = new HashMap<>();
    for (Finding other : all) {
      if (other.premises().size() <= finding.premises().size()
          && isJustBefore(other.violation(), later)) {
        candidates.put(other.violation().identity(), other);
      }
    }
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    return finding.input().streams().keySet().stream()
        .flatMap(stream -> faultOfShorter(finding, stream).stream())
        .map(candidates::get)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private boolean isJustBefore(Violation earlier, Violation later) {
    Violation.Place first = earlier.place();
    Violation.Place second = later.place();
    return OF_SHORT_INPUT.contains(later.kind())
        && earlier.kind() == later.kind()
        && first.function().equals(second.function())
        && first.file().equals(second.file())
        && first.line() < second.line()
        && ReferencedFunctions.behindDriver(program().start()).stream()
            .filter(function -> function.name().equals(first.function()))
            .map(function -> new CodeLine(function, first.line()))
            .anyMatch(line -> line.hasCode() && line.leadsTo(second.line()));
  }

  /** The identity of the first other fault that shows as the stream loses its last bytes. */
  private Optional<String> faultOfShorter(Finding finding, String stream) {
    Input input = finding.input();
    String bytes = input.streams().getOrDefault(stream, "");
    for (int cut = 1; cut <= Math.min(LONGEST_CUT, bytes.length()); cut++) {
      Map<String, String> streams = new LinkedHashMap<>(input.streams());
      streams.put(stream, bytes.substring(0, bytes.length() - cut));
      Input shorter = new Input(input.choices(), streams, input.residue(), input.addresses());
      Optional<String> fault =
          Replayer.probe(program(), settings, shorter, MOST_STEPS).counterexamples().stream()
              .map(example -> example.violation().identity())
              .findFirst();
      if (!fault.equals(Optional.of(finding.violation().identity()))) {
        return fault;
      }
    }
    return Optional.empty();
  }

  private Program program() {
    if (program == null) {
      program = linker.get();
    }
    return program;
  }
}
