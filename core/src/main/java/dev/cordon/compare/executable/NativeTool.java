package dev.cordon.compare.executable;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The ways to build and run a program natively. */
public enum NativeTool {
  PLAIN,
  ASAN,
  UBSAN,
  MSAN,
  VALGRIND,
  TSAN,
  HELGRIND,
  LIBFUZZER,
  AFL;

  public static final int MEMORY_MEGABYTES = 2048;

  /** Those that replay an input. */
  public static final List<NativeTool> DETECTORS =
      List.of(PLAIN, ASAN, UBSAN, MSAN, VALGRIND, TSAN, HELGRIND);

  private static final String SIGNALS = "handle_abort=1:handle_sigill=1:handle_sigfpe=1:";
  private static final String RESIDENT_LIMIT = "hard_rss_limit_mb=" + MEMORY_MEGABYTES;

  /** With these, a run goes on after undefined behaviour that is no memory fault. */
  private static final String FATAL_CHECKS =
      "bounds,null,object-size,pointer-overflow,nonnull-attribute,integer-divide-by-zero";

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** For compiling and linking. */
  List<String> sanitizerFlags() {
    return switch (this) {
      case PLAIN, VALGRIND, HELGRIND -> List.of();
      case TSAN -> List.of("-fsanitize=thread");
      case ASAN, LIBFUZZER, AFL -> List.of("-fsanitize=address");
      case UBSAN -> List.of("-fsanitize=undefined", "-fno-sanitize-recover=" + FATAL_CHECKS);
      // A value is then reported where it is used, and not already where it is passed.
      case MSAN ->
          List.of(
              "-fsanitize=memory",
              "-fsanitize-recover=memory",
              "-fno-sanitize-memory-param-retval");
    };
  }

  /** For the program and its drivers alone. */
  List<String> coverageFlags() {
    return DETECTORS.contains(this) ? List.of() : List.of("-fsanitize-coverage=trace-pc,trace-cmp");
  }

  /** The files of {@code native/} that supply the input. */
  List<String> inputFiles() {
    return DETECTORS.contains(this) ? List.of("replay.c") : List.of("fuzz.c", id() + ".c");
  }

  /** What precedes the executable. Shadow memory rules out a limit on the address space. */
  List<String> launcher() {
    long bytes = (long) MEMORY_MEGABYTES << 20;
    return switch (this) {
      case PLAIN, UBSAN -> List.of("prlimit", "--as=" + bytes);
      case VALGRIND ->
          List.of(
              "prlimit",
              "--as=" + 2 * bytes,
              "valgrind",
              "--quiet",
              "--vgdb=no",
              "--error-exitcode=1",
              "--leak-check=full",
              "--show-leak-kinds=definite,indirect");
      case HELGRIND ->
          List.of(
              "prlimit",
              "--as=" + 2 * bytes,
              "valgrind",
              "--tool=helgrind",
              "--quiet",
              "--vgdb=no",
              "--error-exitcode=1");
      case ASAN, MSAN, TSAN, LIBFUZZER, AFL -> List.of();
    };
  }

  public Map<String, String> variables() {
    return switch (this) {
      case PLAIN, VALGRIND, HELGRIND -> Map.of();
      case TSAN ->
          Map.of("TSAN_OPTIONS", "stack_trace_format='    #%n %p %F %L':" + RESIDENT_LIMIT);
      case ASAN, LIBFUZZER, AFL ->
          Map.of("ASAN_OPTIONS", SIGNALS + "detect_stack_use_after_return=1:" + RESIDENT_LIMIT);
      case UBSAN -> Map.of("UBSAN_OPTIONS", "print_stacktrace=1");
      case MSAN -> Map.of("MSAN_OPTIONS", SIGNALS + "halt_on_error=0:" + RESIDENT_LIMIT);
    };
  }
}
