package dev.cordon.entry;

import dev.cordon.entry.plan.DriverGenerator;
import dev.cordon.entry.plan.DriverListing;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanPrinter;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.project.BadInputException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles the drivers of one language together. If the compiler refuses the code for a type or a
 * subprogram, that one is noted as an obstacle and the rest is compiled again, so the other entry
 * points stay usable.
 */
final class DriverCompiler {
  private final DriverGenerator generator;
  private final Codebase codebase;
  private final Instant deadline;
  private final Map<SignatureNode, String> obstacles = new HashMap<>();

  DriverCompiler(DriverGenerator generator, Codebase codebase, Instant deadline) {
    this.generator = generator;
    this.codebase = codebase;
    this.deadline = deadline;
  }

  /** An entry for each candidate, in any order. */
  List<PreparedEntry> compile(List<EntryCandidate> candidates) {
    FactoryRegistry factories = new FactoryRegistry(generator::factory, obstacles);
    List<PreparedEntry> entries = new ArrayList<>();
    List<EntryDriver> calls = new ArrayList<>();
    Map<EntryCandidate, DriverPlan> plans = new LinkedHashMap<>();
    Map<SignatureNode, String> drivers = new LinkedHashMap<>();
    for (EntryCandidate candidate : candidates) {
      try {
        factories.checkObstacle(candidate.subprogram());
        EntryDriver call = generator.call(candidate.subprogram(), factories);
        factories.requireParts(call);
        DriverPlan plan = call.plan(linkName(candidate));
        drivers.put(candidate.subprogram(), PlanPrinter.print(plan.definition(), generator));
        plans.put(candidate, plan);
        calls.add(call);
      } catch (NoDriverException e) {
        entries.add(new PreparedEntry.Unusable(candidate, e.reason()));
      }
    }
    if (calls.isEmpty()) {
      return entries;
    }
    Map<SignatureNode, ValuePlan<String>> typePlans = new HashMap<>();
    Map<SignatureNode, String> types = new LinkedHashMap<>();
    for (SignatureNode type : factories.neededBy(calls)) {
      ValuePlan<String> plan = factories.of(type).plan();
      typePlans.put(type, plan);
      types.put(type, PlanPrinter.print(plan, generator));
    }
    DriverListing listing = generator.listing(drivers, types, factories);
    List<GeneratedSource> sources = generator.sources(listing.text());
    try {
      Codebase driven = codebase.with(sources, deadline);
      plans.forEach(
          (candidate, plan) ->
              entries.add(
                  new PreparedEntry.Driven(
                      candidate,
                      generator.language(),
                      driven,
                      linkName(candidate),
                      plan,
                      typePlans)));
    } catch (BadInputException e) {
      String message = String.valueOf(e.getMessage());
      List<EntryCandidate> tried = List.copyOf(plans.keySet());
      entries.addAll(
          blame(message, sources.getFirst(), listing) ? compile(tried) : divide(tried, message));
    }
    return entries;
  }

  private static String linkName(EntryCandidate candidate) {
    return "cordon_driver_" + candidate.subprogram().id();
  }

  /** Notes the types and subprograms whose code has errors, and says whether any of them is new. */
  private boolean blame(String message, GeneratedSource source, DriverListing listing) {
    int known = obstacles.size();
    Matcher error =
        Pattern.compile(Pattern.quote(source.fileName()) + ":(\\d+):\\d+: error: (.*)")
            .matcher(message);
    while (error.find()) {
      listing
          .ownerOf(Long.parseLong(error.group(1)))
          .ifPresent(owner -> obstacles.putIfAbsent(owner, refusal(error.group(2))));
    }
    return obstacles.size() > known;
  }

  /** Finds the candidates at fault by bisection, for an error that names no line. */
  private List<PreparedEntry> divide(List<EntryCandidate> candidates, String message) {
    if (candidates.size() == 1) {
      String firstLine = message.lines().findFirst().orElse("");
      return List.of(new PreparedEntry.Unusable(candidates.getFirst(), refusal(firstLine)));
    }
    int half = candidates.size() / 2;
    List<PreparedEntry> entries = new ArrayList<>(compile(candidates.subList(0, half)));
    entries.addAll(compile(candidates.subList(half, candidates.size())));
    return entries;
  }

  private static String refusal(String error) {
    return "the compiler refuses its driver (" + error + ")";
  }
}
