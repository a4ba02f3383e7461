package dev.cordon.check;

import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.entrypoint.EntryPointResolver;
import dev.cordon.check.incremental.EarlierWork;
import dev.cordon.check.incremental.KeptVerdicts;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.frontend.gcc.ParallelJobs;
import dev.cordon.ir.Program;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What is left to search once the kept verdicts are taken.
 *
 * @param unchanged those of the entry points that only get a brief look
 */
record Workload(List<EntryResult> kept, List<EntryPoint> open, Set<EntryPoint> unchanged) {
  static Workload of(
      EntryPointResolver resolver, EntrySelection selection, EarlierWork earlier, int jobs) {
    List<EntryPoint> entries = resolver.choose(selection);
    Optional<KeptVerdicts> verdicts =
        earlier.verdicts().filter(each -> !earlier.isFresh() && !each.isEmpty());
    List<Workload> parts =
        verdicts.isEmpty()
            ? List.of(new Workload(List.of(), entries, Set.of()))
            : ParallelJobs.map(entries, jobs, entry -> restore(entry, verdicts.get()));
    List<EntryResult> kept = new ArrayList<>();
    List<EntryPoint> open = new ArrayList<>();
    for (Workload part : parts) {
      kept.addAll(part.kept);
      open.addAll(part.open);
    }
    Map<EntryPoint, Program> unchanged = new HashMap<>();
    if (earlier.changes().isPresent()) {
      for (EntryPoint entry : open) {
        if (entry instanceof EntryPoint.Usable usable) {
          unchanged.put(entry, usable.link());
        }
      }
      List.copyOf(earlier.changes().get().reaching(unchanged, resolver.namesRead()))
          .forEach(unchanged::remove);
    }
    return new Workload(kept, open, unchanged.keySet());
  }

  private static Workload restore(EntryPoint entry, KeptVerdicts verdicts) {
    if (!(entry instanceof EntryPoint.Usable usable)) {
      return new Workload(List.of(), List.of(entry), Set.of());
    }
    Map<String, KeptVerdicts.Share> shares = verdicts.restore(usable);
    List<EntryResult> kept = new ArrayList<>();
    shares.forEach(
        (name, share) ->
            kept.add(
                EntryResult.of(usable, name, share.outcome(), share.alwaysFails(), Duration.ZERO)
                    .asKept()));
    return new Workload(
        kept,
        kept.size() == entry.names().size() ? List.of() : List.of(usable.without(shares.keySet())),
        Set.of());
  }
}
