package dev.cordon.entry;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Candidate;
import dev.cordon.entry.driver.Dialect;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Listing;
import dev.cordon.entry.driver.UnusableException;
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
 * Compiles the drivers of one language together. Whatever the compiler refuses becomes an obstacle
 * and the rest is compiled again, so that one entry point cannot cost the others.
 */
final class Drivers {
  private final Dialect dialect;
  private final Codebase codebase;
  private final Instant deadline;
  private final Map<Item, String> obstacles = new HashMap<>();

  Drivers(Dialect dialect, Codebase codebase, Instant deadline) {
    this.dialect = dialect;
    this.codebase = codebase;
    this.deadline = deadline;
  }

  /** An entry for each candidate, in any order. */
  List<Entry> compile(List<Candidate> candidates) {
    Factories factories = new Factories(dialect::factory, obstacles);
    List<Entry> entries = new ArrayList<>();
    Map<Candidate, Call> calls = new LinkedHashMap<>();
    Map<Item, String> drivers = new LinkedHashMap<>();
    for (Candidate candidate : candidates) {
      try {
        factories.checkObstacle(candidate.subprogram());
        Call call = dialect.call(candidate.subprogram(), factories);
        factories.requireParts(call);
        drivers.put(candidate.subprogram(), call.driver(linkName(candidate)));
        calls.put(candidate, call);
      } catch (UnusableException e) {
        entries.add(new Entry.Unusable(candidate, e.reason()));
      }
    }
    if (calls.isEmpty()) {
      return entries;
    }
    Listing listing = dialect.listing(drivers, factories.neededBy(calls.values()), factories);
    List<GeneratedSource> sources = dialect.sources(listing.text());
    try {
      Codebase driven = codebase.with(sources, deadline);
      calls.forEach(
          (candidate, call) ->
              entries.add(
                  new Entry.Driven(
                      candidate,
                      dialect.language(),
                      driven,
                      linkName(candidate),
                      call,
                      factories)));
    } catch (BadInputException e) {
      String message = String.valueOf(e.getMessage());
      List<Candidate> tried = List.copyOf(calls.keySet());
      entries.addAll(
          blame(message, sources.getFirst(), listing) ? compile(tried) : divide(tried, message));
    }
    return entries;
  }

  private static String linkName(Candidate candidate) {
    return "cordon_driver_" + candidate.subprogram().id();
  }

  /** Makes obstacles of what the errors point at, and says whether there is a new one. */
  private boolean blame(String message, GeneratedSource source, Listing listing) {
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

  /** Finds the candidates at fault where the compiler names no line. */
  private List<Entry> divide(List<Candidate> candidates, String message) {
    if (candidates.size() == 1) {
      String firstLine = message.lines().findFirst().orElse("");
      return List.of(new Entry.Unusable(candidates.getFirst(), refusal(firstLine)));
    }
    int half = candidates.size() / 2;
    List<Entry> entries = new ArrayList<>(compile(candidates.subList(0, half)));
    entries.addAll(compile(candidates.subList(half, candidates.size())));
    return entries;
  }

  private static String refusal(String error) {
    return "the compiler refuses its driver (" + error + ")";
  }
}
