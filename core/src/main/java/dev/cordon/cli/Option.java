package dev.cordon.cli;

/** Every option of every command. */
enum Option {
  ENTRY("--entry", Form.REPEATABLE, "NAME", "Start here, not in the main program; repeatable."),
  ALL_ENTRIES("--all-entries", Form.FLAG, "", "Start at everything that 'cordon entries' lists."),
  PROPERTY("--property", Form.SINGLE, "FILE", "Check an SV-COMP .prp file, by SV-COMP's rules."),
  CHECKS(
      "--checks",
      Form.SINGLE,
      "LIST",
      "The properties to check, separated by commas: valid-deref, valid-free, valid-init,"
          + " no-crash, valid-memtrack, valid-memcleanup, unreach-call."
          + " Default: all but the last two."),
  DATA_MODEL("--data-model", Form.SINGLE, "MODEL", "ILP32 or LP64. Default: LP64."),
  INCLUDE("-I", Form.REPEATABLE, "DIR", "Look for headers and Ada units here too."),
  DEFINE("-D", Form.REPEATABLE, "NAME[=VALUE]", "Define a macro."),
  SCENARIO("-X", Form.REPEATABLE, "NAME=VALUE", "Set a scenario variable of a .gpr project."),
  MODEL("--model", Form.REPEATABLE, "FILE", "A C file whose functions stand in for others."),
  STUB("--stub", Form.REPEATABLE, "NAME", "Let a function without a body return any value."),
  ALLOCATION_MAY_FAIL("--allocation-may-fail", Form.FLAG, "", "malloc and kin may return null."),
  MAX_LENGTH("--max-length", Form.SINGLE, "N", "The longest generated array, string or stream."),
  CORPUS("--corpus", Form.REPEATABLE, "DIR", "Starting inputs for the fuzzer; only read."),
  DICTIONARY("--dict", Form.REPEATABLE, "FILE", "A dictionary of libFuzzer or AFL++."),
  TIMEOUT(
      "--timeout",
      Form.SINGLE,
      "SECONDS",
      "Wall-clock limit for each entry point. Default: 60; for run and with --runs, none."),
  SEED("--seed", Form.SINGLE, "N", "Decides random choices. Default: 0."),
  JOBS("--jobs", Form.SINGLE, "N", "How many cores to use. Default: all."),
  FORMAT("--format", Form.SINGLE, "FORMAT", "text or json. Default: text."),
  OUT("--out", Form.SINGLE, "DIR", "Where results are saved. Default: cordon-out."),
  REPORT_FORMAT("--format", Form.SINGLE, "FORMAT", "text, json, sarif or html. Default: text."),
  REPORT(
      "--report",
      Form.REPEATABLE,
      "FILE",
      "Also write the report here: NAME.sarif, NAME.html, NAME.json or NAME.txt; repeatable."),
  BASELINE(
      "--baseline",
      Form.SINGLE,
      "FILE",
      "An earlier report in JSON or SARIF. Only findings that it lacks fail."),
  SUPPRESSIONS(
      "--suppressions",
      Form.REPEATABLE,
      "FILE",
      "Lines of KIND:PLACE, for findings that do not fail."),
  RUNS("--runs", Form.SINGLE, "N", "End each campaign after so many runs."),
  TRIALS("--trials", Form.SINGLE, "N", "Also let each fuzzer seek each fault N times."),
  TRIAL_TIME("--trial-time", Form.SINGLE, "SECONDS", "The limit for one trial. Default: 10."),
  NATIVE("--native", Form.FLAG, "", "Build the program, and execute it on this machine."),
  SANITIZER(
      "--sanitizer", Form.SINGLE, "NAME", "asan, ubsan, msan, valgrind or plain. Default: asan."),
  KEEP("--keep", Form.SINGLE, "DIR", "Keep the native driver there, as a regression test."),
  ROOT(
      "--root",
      Form.SINGLE,
      "DIR",
      "Where a list's repo column starts from. Default: the list's folder."),
  SPARK(
      "--spark",
      Form.SINGLE,
      "MASTER",
      "Run on this Spark master, such as local[2] or spark://host:7077."),
  MEMORY(
      "--memory",
      Form.SINGLE,
      "SIZE",
      "The limit for each task, its compiler and solver included, such as 2g.");

  enum Form {
    FLAG,
    SINGLE,
    REPEATABLE
  }

  private final String flag;
  private final Form form;
  private final String label;
  private final String description;

  Option(String flag, Form form, String label, String description) {
    this.flag = flag;
    this.form = form;
    this.label = label;
    this.description = description;
  }

  String flag() {
    return flag;
  }

  Form form() {
    return form;
  }

  String label() {
    return label;
  }

  String description() {
    return description;
  }
}
