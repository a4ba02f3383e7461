package dev.cordon.compare.discovery;

import dev.cordon.compare.executable.NativeCase;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.ScratchFolder;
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
public record Discovery(NativeCase trigger, Violation fault, TrialPlan plan) {
  public Map<SearchTool, TrialResults> run(
      Settings settings, NativeProgram program, ScratchFolder scratch) throws IOException {
    Program own = trigger.target().program();
    Map<SearchTool, TrialResults> results = new EnumMap<>(SearchTool.class);
    for (SearchTool searcher : SearchTool.values()) {
      FaultSearch search =
          switch (searcher) {
            case CORDON_FUZZER -> new FuzzerSearch(own, settings, fault);
            case CORDON_SOLVER -> new SolverSearch(own, settings, fault);
            case LIBFUZZER ->
                new LibFuzzerSearch(
                    new NativeFuzzTarget(NativeTool.LIBFUZZER, program, trigger, fault, scratch));
            case AFL ->
                new AflSearch(
                    new NativeFuzzTarget(NativeTool.AFL, program, trigger, fault, scratch));
          };
      results.put(searcher, repeat(search));
    }
    return results;
  }

  private TrialResults repeat(FaultSearch search) throws IOException {
    List<TimeToFault> hits = new ArrayList<>();
    try {
      for (int trial = 0; trial < plan.count(); trial++) {
        search
            .trial(plan.seed() + trial, plan.time())
            .filter(hit -> hit.time().compareTo(plan.time()) <= 0)
            .ifPresent(hits::add);
      }
    } catch (UnavailableException e) {
      return new TrialResults.Unavailable(e.reason());
    }
    return new TrialResults.Made(plan.count(), hits);
  }
}
