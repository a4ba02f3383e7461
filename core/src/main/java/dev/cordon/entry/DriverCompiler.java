package dev.cordon.entry;

import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.DriverListing;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanPrinter;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.sequence.MisuseRules;
import dev.cordon.entry.sequence.SequenceGenerator;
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
import java.util.stream.Collectors;

/**
 * Compiles the drivers of one language together. If the compiler refuses the code for a type or a
 * subprogram, that one is noted as an obstacle and the rest is compiled again, so the other entry
 * points stay usable.
 */
final class DriverCompiler {
  private final SequenceGenerator generator;
  private final Codebase codebase;
  private final Caller caller;
  private final Instant deadline;
  private final Map<SignatureNode, String> obstacles = new HashMap<>();

  DriverCompiler(SequenceGenerator generator, Codebase codebase, Caller caller, Instant deadline) {
    this.generator = generator;
    this.codebase = codebase;
    this.caller = caller;
    this.deadline = deadline;
  }

  /** An entry for each candidate that is wanted, in any order. */
  List<PreparedEntry> compile(List<DriverRequest> requests, MisuseRules misuse) {
    FactoryRegistry factories = new FactoryRegistry(generator::factory, obstacles, caller);
    List<PreparedEntry> entries = new ArrayList<>();
    List<DriverDraft> drafts = new ArrayList<>();
    for (DriverRequest request : requests) {
      DriverDraft draft = new DriverDraft(request, generator, factories);
      entries.addAll(draft.unusable());
      if (!draft.usable().isEmpty()) {
        drafts.add(draft);
      }
    }
    if (drafts.isEmpty()) {
      return entries;
    }
    Map<SignatureNode, String> drivers = new LinkedHashMap<>();
    drafts.forEach(draft -> drivers.putAll(draft.code));
    Map<SignatureNode, ValuePlan<String>> typePlans = new HashMap<>();
    Map<SignatureNode, String> types = new LinkedHashMap<>();
    List<CallbackPlan> callbacks = new ArrayList<>();
    for (SignatureNode type :
        factories.neededBy(drafts.stream().flatMap(draft -> draft.calls.stream()).toList())) {
      ValuePlan<String> plan = factories.of(type).plan();
      typePlans.put(type, plan);
      types.put(type, PlanPrinter.print(plan, generator));
      callbacks.addAll(factories.of(type).callbacks());
    }
    String loops = drafts.stream().map(DriverDraft::loop).collect(Collectors.joining());
    DriverListing listing = generator.listing(drivers, types, loops, factories);
    List<GeneratedSource> sources = generator.sources(listing.text());
    try {
      Codebase driven = codebase.with(sources, deadline);
      for (DriverDraft draft : drafts) {
        DriverRequest request = draft.request;
        GeneratedDriver driver =
            new GeneratedDriver(
                request.name(),
                generator,
                driven,
                request.linkName(),
                draft.steps,
                request.catalogue(draft.steps),
                typePlans,
                callbacks,
                misuse);
        draft
            .usable()
            .forEach(candidate -> entries.add(new PreparedEntry.Driven(candidate, driver)));
      }
    } catch (BadInputException e) {
      String message = String.valueOf(e.getMessage());
      List<DriverRequest> tried =
          drafts.stream()
              .map(
                  draft ->
                      new DriverRequest(
                          draft.request.calls(), draft.usable(), draft.request.form()))
              .toList();
      entries.addAll(
          blame(message, sources.getFirst(), listing)
              ? compile(tried, misuse)
              : divide(tried, message, misuse));
    }
    return entries;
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

  /** Finds the drivers at fault by bisection, for an error that names no line. */
  private List<PreparedEntry> divide(
      List<DriverRequest> requests, String message, MisuseRules misuse) {
    if (requests.size() == 1) {
      String reason = refusal(message.lines().findFirst().orElse(""));
      return requests.getFirst().wanted().stream()
          .<PreparedEntry>map(each -> new PreparedEntry.Unusable(each, reason))
          .toList();
    }
    int half = requests.size() / 2;
    List<PreparedEntry> entries = new ArrayList<>(compile(requests.subList(0, half), misuse));
    entries.addAll(compile(requests.subList(half, requests.size()), misuse));
    return entries;
  }

  private static String refusal(String error) {
    return "the compiler refuses its driver (" + error + ")";
  }
}
