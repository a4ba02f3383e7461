package dev.cordon.project;

import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses among the configurations that project files list, and says which are left out. Where the
 * user has named some of the files, the targets that those are built for count.
 */
final class Listing {
  private final Map<Path, List<Configuration>> listed;
  private final Map<Path, SourceFile.Role> named;
  private final boolean isNarrowed;
  private final Set<String> wanted;
  private final boolean isChosen;
  private final boolean overridesAnyProcessor;
  private final TargetMachine target;
  private final boolean isTargetBuilt;
  private final List<Omission> omissions = new ArrayList<>();
  private final List<Omission> unneeded = new ArrayList<>();

  /** Both maps are by the real path of the file. */
  Listing(
      Map<Path, List<Configuration>> listed,
      Map<Path, SourceFile.Role> named,
      CompileRequest request) {
    this.listed = listed;
    this.named = named;
    overridesAnyProcessor = request.board().target().isPresent();
    isChosen = overridesAnyProcessor || request.dataModel().isPresent();
    List<Path> leading =
        listed.keySet().stream().filter(file -> named.get(file) == SourceFile.Role.NAMED).toList();
    isNarrowed = !leading.isEmpty();
    wanted = targetsOf(leading);
    List<Path> deciding = isNarrowed ? leading : List.copyOf(listed.keySet());
    target =
        request.board().target().orElseGet(() -> commonestTarget(deciding, request.dataModel()));
    isTargetBuilt = listed.values().stream().flatMap(List::stream).anyMatch(this::fits);
  }

  TargetMachine target() {
    return target;
  }

  /** What the program lacks. */
  List<Omission> omissions() {
    return omissions;
  }

  /** What is left out, and is not known to belong to the program. */
  List<Omission> unneeded() {
    return unneeded;
  }

  /** Takes note of a listed file that cannot take part. */
  void omit(Omission omission) {
    boolean isNeeded = !isNarrowed || !Collections.disjoint(omission.targets(), wanted);
    (isNeeded ? omissions : unneeded).add(omission);
  }

  /** How a listed file is compiled; empty if it cannot be. Each file is asked for once. */
  Optional<SourceFile> choose(Path file) {
    List<Configuration> usable = new ArrayList<>();
    List<Omission> lost = new ArrayList<>();
    for (Configuration each : forTarget(file, lost)) {
      if (each.flags().refused().isEmpty()) {
        usable.add(each);
      } else {
        lost.add(Omission.of(each.source(), each.flags().refusal()));
      }
    }
    if (named.containsKey(file) && usable.isEmpty()) {
      throw new BadInputException(String.join("\n", Omission.sentences(lost)));
    }
    lost.forEach(usable.isEmpty() ? this::omit : omissions::add);
    return usable.isEmpty() ? Optional.empty() : Optional.of(merge(file, usable));
  }

  private SourceFile merge(Path file, List<Configuration> usable) {
    Set<List<String>> variants = new LinkedHashSet<>();
    Set<String> targets = new LinkedHashSet<>();
    for (Configuration each : usable) {
      List<String> flags = new ArrayList<>(each.source().flags());
      if (fits(each)) {
        flags.addAll(0, each.processor().flags());
      } else {
        flags.removeIf(
            flag -> flag.equals("-m32") || (target.isBoard() && Processor.describesMachine(flag)));
      }
      variants.add(List.copyOf(flags));
      targets.addAll(each.source().targets());
      if (!each.flags().unheeded().isEmpty()) {
        String reason = "Cordon does without " + String.join(" ", each.flags().unheeded());
        omissions.add(Omission.of(each.source(), reason));
      }
    }
    SourceFile first = usable.getFirst().source();
    SourceFile.Role role =
        named.getOrDefault(file, isNarrowed ? SourceFile.Role.SUPPORTING : first.role());
    List<List<String>> all = List.copyOf(variants);
    return new SourceFile(
        first.file(), first.language(), role, all.getFirst(), targets, all.subList(1, all.size()));
  }

  /**
   * One program has one target. The user's choice selects among a file's configurations, and
   * overrides those of a named file, or of a project that is never built for it.
   */
  private List<Configuration> forTarget(Path file, List<Omission> lost) {
    List<Configuration> candidates = candidates(file);
    List<Configuration> fitting = candidates.stream().filter(this::fits).toList();
    boolean isOverridden =
        overridesAnyProcessor
            || (isChosen && candidates.stream().allMatch(each -> each.processor().isX86()));
    if (isOverridden && fitting.isEmpty() && (named.containsKey(file) || !isTargetBuilt)) {
      return candidates;
    }
    boolean isSettled = isChosen || (isNarrowed && !named.containsKey(file));
    for (Configuration each : candidates) {
      if (!fits(each) && (fitting.isEmpty() || !isSettled)) {
        lost.add(Omission.of(each.source(), mismatch(each.processor())));
      }
    }
    return fitting;
  }

  private String mismatch(Processor processor) {
    return processor
        .target()
        .map(
            other ->
                "it is built for %s, and this check is for %s; see --target"
                    .formatted(other.name(), target.name()))
        .orElseGet(processor::refusal);
  }

  private boolean fits(Configuration configuration) {
    return configuration.processor().is(target);
  }

  private List<Configuration> candidates(Path file) {
    List<Configuration> all = listed.getOrDefault(file, List.of());
    List<Configuration> forWanted =
        all.stream()
            .filter(each -> !Collections.disjoint(each.source().targets(), wanted))
            .toList();
    return forWanted.isEmpty() ? all : forWanted;
  }

  /** The targets that hold all of these files, or else those that hold any. */
  private Set<String> targetsOf(List<Path> files) {
    List<Set<String>> ofEach = new ArrayList<>();
    Set<String> any = new LinkedHashSet<>();
    for (Path file : files) {
      Set<String> targets = new LinkedHashSet<>();
      listed.getOrDefault(file, List.of()).forEach(each -> targets.addAll(each.source().targets()));
      ofEach.add(targets);
      any.addAll(targets);
    }
    Set<String> common = new LinkedHashSet<>(any);
    ofEach.forEach(common::retainAll);
    return common.isEmpty() ? any : common;
  }

  /** Of two that are as common, the first counts. */
  private TargetMachine commonestTarget(List<Path> files, Optional<DataModel> model) {
    Map<TargetMachine, Integer> counts = new LinkedHashMap<>();
    for (Path file : files) {
      for (Configuration each : candidates(file)) {
        each.processor()
            .target()
            .filter(built -> model.isEmpty() || built.dataModel() == model.get())
            .ifPresent(built -> counts.merge(built, 1, Integer::sum));
      }
    }
    return counts.isEmpty()
        ? TargetMachine.of(model.orElse(DataModel.LP64))
        : Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
