package dev.cordon.compare.executable;

import dev.cordon.input.CallLabels;
import dev.cordon.property.Settings;
import java.util.ArrayList;
import java.util.List;

/** The library functions that {@code native/} replaces, so that their results are input. */
final class InterposedFunctions {
  private static final String PREFIX = "__cordon_native_";

  /** Each takes choices under its own name. */
  private static final List<String> CHOOSING =
      List.of(
          "rand", "random", "time", "getenv", "fopen", "open", "fclose", "fflush", "read", "write");

  private static final List<String> ALLOCATING = List.of("malloc", "calloc", "realloc");

  private static final List<String> OTHERS =
      List.of(
          "main",
          "LLVMFuzzerTestOneInput",
          "LLVMFuzzerInitialize",
          "exit",
          "abort",
          "fopen64",
          "open64",
          "socket",
          "system",
          "popen",
          "remove",
          "unlink",
          "rename",
          "creat",
          "freopen",
          "rmdir",
          "mkdir",
          "truncate",
          "chmod",
          "chown",
          "link",
          "symlink",
          "openat",
          "unlinkat",
          "kill",
          "__sanitizer_cov_trace_pc");

  /** Those of the drivers, and that of the error code after a failure, which seldom matters. */
  private static final List<String> OWN_LABELS =
      List.of(
          CallLabels.CALL,
          CallLabels.HANDLE,
          CallLabels.LEFT_OUT,
          CallLabels.DOUBTFUL,
          CallLabels.OBSERVED,
          CallLabels.CALLED_BACK,
          CallLabels.INSPECTED,
          "a further call",
          "argument",
          "callback",
          "driver",
          "argc",
          "many descriptors are inherited",
          "errno");

  private final List<String> replaced = new ArrayList<>(CHOOSING);

  InterposedFunctions(Settings settings) {
    replaced.addAll(OTHERS);
    if (settings.allocation() == Settings.Allocation.MAY_FAIL) {
      replaced.addAll(ALLOCATING);
    }
  }

  /** What a symbol of the program is called once its object has been rewritten. */
  String renamed(String symbol) {
    return replaced.contains(symbol) ? PREFIX + symbol : symbol;
  }

  List<String> objcopyOptions() {
    return replaced.stream().map(name -> "--redefine-sym=" + name + "=" + renamed(name)).toList();
  }

  boolean supply(String label) {
    return replaced.contains(label)
        || OWN_LABELS.contains(label)
        || label.startsWith("__VERIFIER_");
  }
}
