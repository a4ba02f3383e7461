package dev.cordon.compare.alarm;

import dev.cordon.property.Property;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines with which the detectors, glibc and GNAT start a report of a fault. */
final class AlarmPatterns {
  static final String RAISED = "raised ";

  record Headline(String text, Set<Property> properties) {}

  private record Rule(Pattern pattern, Set<Property> properties) {
    Rule(String pattern, Property... properties) {
      this(Pattern.compile(pattern), Set.of(properties));
    }
  }

  /** The first group is the text. A wild or uninitialised pointer may crash wherever it is used. */
  private static final List<Rule> RULES =
      List.of(
          new Rule(
              "(?:ERROR: \\w+Sanitizer: |^fatal signal )(SEGV|BUS|ILL|SIGSEGV|SIGBUS|SIGILL)\\b",
              Property.VALID_DEREF,
              Property.VALID_FREE,
              Property.VALID_INIT),
          new Rule("(?:ERROR: \\w+Sanitizer: |^fatal signal )(FPE|SIGFPE)\\b", Property.NO_CRASH),
          new Rule(
              "ERROR: AddressSanitizer: ([a-z-]+-buffer-[a-z]+|[a-z]+-use-after-[a-z]+"
                  + "|unknown-crash|negative-size-param|[a-z]+-param-overlap)",
              Property.VALID_DEREF),
          new Rule(
              "ERROR: AddressSanitizer: attempting (double-free|free on address which was not \\S+)",
              Property.VALID_FREE),
          new Rule("MemorySanitizer: (use-of-uninitialized-value)$", Property.VALID_INIT),
          new Rule(
              "runtime error: (index .* out of bounds.*|.*null pointer.*|.*insufficient space.*"
                  + "|pointer index expression.*)",
              Property.VALID_DEREF),
          new Rule("(?:ThreadSanitizer: |^==\\d+== Possible )(data race)", Property.NO_DATA_RACE),
          new Rule("ThreadSanitizer: (heap-use-after-free)", Property.VALID_DEREF),
          new Rule("ThreadSanitizer: (lock-order-inversion)", Property.NO_CRASH),
          new Rule("^==\\d+== Thread #\\d+: (lock order) .* violated", Property.NO_CRASH),
          new Rule("runtime error: (division by zero)", Property.NO_CRASH),
          new Rule(
              "runtime error: (division of .* by -1 .*)", Property.NO_CRASH, Property.NO_OVERFLOW),
          new Rule(
              "runtime error: ((?:signed integer overflow|negation of|shift exponent|left shift of).*)",
              Property.NO_OVERFLOW),
          new Rule(
              "^==\\d+== (Invalid (?:read|write) of size \\d+|Jump to the invalid address"
                  + "|Syscall param .* unaddressable|Source and destination overlap)",
              Property.VALID_DEREF),
          new Rule("^==\\d+== (Invalid free)", Property.VALID_FREE),
          new Rule(
              "^==\\d+== ((?:Conditional jump|Use of|Syscall param).* uninitialised.*)",
              Property.VALID_INIT),
          new Rule(
              "^(?:==\\d+== .* are )?((?:Direct|Indirect) leak|(?:definitely|indirectly) lost)",
              Property.VALID_MEMTRACK,
              Property.VALID_MEMCLEANUP),
          new Rule(
              "^((?:free|realloc|munmap_chunk)\\(\\): .*|double free or corruption.*)",
              Property.VALID_FREE),
          new Rule("^cordon: (the fuzz target has changed its input)", Property.VALID_DEREF),
          new Rule("(Assertion `.*' failed|^cordon: failed: .*)", Property.NO_CRASH),
          new Rule("^(" + RAISED + "\\S+ : .*)", Property.NO_CRASH));

  private AlarmPatterns() {}

  static Optional<Headline> in(String line) {
    for (Rule rule : RULES) {
      Matcher matcher = rule.pattern().matcher(line);
      if (matcher.find()) {
        return Optional.of(new Headline(matcher.group(1), rule.properties()));
      }
    }
    return Optional.empty();
  }
}
