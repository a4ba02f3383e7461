package dev.cordon.compare.discovery;

import dev.cordon.compare.executable.Case;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.Tool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.Scratch;
import dev.cordon.ir.Program;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The trials for one fault. They run one after the other, so that none slows another.
 *
 * @param trigger names the entry point; no searcher sees the values of its input
 */
public record Discovery(Case trigger, Violation fault, TrialPlan plan) {
  public Map<Searcher, Trials> run(Settings settings, NativeProgram program, Scratch scratch)
      throws IOException {
    Program own = trigger.target().program();
    Map<Searcher, Trials> results = new EnumMap<>(Searcher.class);
    for (Searcher searcher : Searcher.values()) {
      Search search =
          switch (searcher) {
            case CORDON_FUZZER -> new FuzzerSearch(own, settings, fault);
            case CORDON_SOLVER -> new SolverSearch(own, settings, fault);
            case LIBFUZZER ->
                new LibFuzzerSearch(
                    new FuzzTarget(Tool.LIBFUZZER, program, trigger, fault, scratch));
            case AFL -> new AflSearch(new FuzzTarget(Tool.AFL, program, trigger, fault, scratch));
          };
      results.put(searcher, repeat(search));
    }
    return results;
  }

  private Trials repeat(Search search) throws IOException {
    List<Hit> hits = new ArrayList<>();
    try {
      for (int trial = 0; trial < plan.count(); trial++) {
        search
            .trial(plan.seed() + trial, plan.time())
            .filter(hit -> hit.time().compareTo(plan.time()) <= 0)
            .ifPresent(hits::add);
      }
    } catch (UnavailableException e) {
      return new Trials.Unavailable(e.reason());
    }
    return new Trials.Made(plan.count(), hits);
  }
}
