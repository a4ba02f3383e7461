package dev.cordon.cli.arguments;

import dev.cordon.property.Property;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.List;

/** Every option, with the commands that take it. The order is only that of {@code --help}. */
public enum Option {
  ENTRY(
      "--entry",
      Scope.SEARCHES,
      Form.REPEATABLE,
      "NAME",
      "Start here, not in the main program; repeatable."),
  ALL_ENTRIES(
      "--all-entries",
      Scope.SEARCHES,
      Form.FLAG,
      "",
      "Start at everything that 'cordon entries' lists."),
  ANY_STATE(
      "--any-state",
      Scope.DRIVING,
      Form.FLAG,
      "",
      "Check one call on any structs, not sequences of calls."),
  CONTRACTS(
      "--contracts",
      Scope.DRIVING,
      Form.SINGLE,
      "FILE",
      "What the sources do not say about how to call them."),
  PROPERTY(
      "--property",
      Scope.SEARCHES,
      Form.SINGLE,
      "FILE",
      "Check an SV-COMP .prp file, by SV-COMP's rules."),
  CHECKS("--checks", Scope.SEARCHES_AND_RUN, Form.SINGLE, "LIST", describeChecks()),
  DATA_MODEL(
      "--data-model", Scope.COMPILING, Form.SINGLE, "MODEL", "ILP32 or LP64. Default: LP64."),
  TARGET(
      "--target",
      Scope.COMPILING,
      Form.SINGLE,
      "NAME",
      "One of " + String.join(", ", TargetMachine.names()) + ". Default: the build's, or x86-64."),
  LINKER_SCRIPT(
      "--linker-script",
      Scope.COMPILING,
      Form.SINGLE,
      "FILE",
      "Symbols, sections, memory regions and the stack."),
  DEVICE(
      "--device",
      Scope.COMPILING,
      Form.REPEATABLE,
      "START-END",
      "Further addresses that are registers, such as 0x1000-0x1fff."),
  INTERRUPT(
      "--interrupt",
      Scope.COMPILING,
      Form.REPEATABLE,
      "NAME",
      "A further function that is an interrupt handler."),
  INCLUDE(
      "-I", Scope.COMPILING, Form.REPEATABLE, "DIR", "Look for headers and Ada units here too."),
  DEFINE("-D", Scope.COMPILING, Form.REPEATABLE, "NAME[=VALUE]", "Define a macro."),
  SCENARIO(
      "-X",
      Scope.COMPILING,
      Form.REPEATABLE,
      "NAME=VALUE",
      "Set a scenario variable of a .gpr project."),
  MODEL(
      "--model",
      Scope.COMPILING,
      Form.REPEATABLE,
      "FILE",
      "A C file whose functions stand in for others."),
  STUB(
      "--stub",
      Scope.SEARCHES_AND_RUN,
      Form.REPEATABLE,
      "NAME",
      "Let a function without a body return any value."),
  ALLOCATION_MAY_FAIL(
      "--allocation-may-fail", Scope.SEARCHES, Form.FLAG, "", "malloc and kin may return null."),
  MAX_LENGTH(
      "--max-length",
      Scope.SEARCHES,
      Form.SINGLE,
      "N",
      "The longest generated array, string or stream."),
  STACK_SIZE(
      "--stack-size",
      Scope.SEARCHES_AND_RUN,
      Form.SINGLE,
      "BYTES",
      "The size of the stack, such as 4096, 64k or 8m. Default: the linker script's, or 8m."),
  CORPUS(
      "--corpus",
      Scope.SEARCHES,
      Form.REPEATABLE,
      "DIR",
      "Starting inputs for the fuzzer; only read."),
  DICTIONARY(
      "--dict", Scope.SEARCHES, Form.REPEATABLE, "FILE", "A dictionary of libFuzzer or AFL++."),
  TIMEOUT(
      "--timeout",
      Scope.TIMED,
      Form.SINGLE,
      "SECONDS",
      "Wall-clock limit for each entry point. Default: 60; for run and with --runs, none."),
  TOTAL_TIMEOUT(
      "--total-timeout",
      Scope.CHECK_AND_FUZZ,
      Form.SINGLE,
      "SECONDS",
      "Wall-clock limit for all entry points together."),
  FIRST(
      "--first",
      Scope.CHECK_AND_FUZZ,
      Form.FLAG,
      "",
      "Stop at the first finding that is neither known nor suppressed."),
  CHANGED(
      "--changed",
      Scope.CHECK_AND_FUZZ,
      Form.SINGLE,
      "REV",
      "Spend the time on the entry points whose code differs from this git revision."),
  FRESH(
      "--fresh",
      Scope.CHECK,
      Form.FLAG,
      "",
      "Check again where the last run's verdict still holds."),
  CONFIG(
      "--config",
      Scope.COMPILING,
      Form.SINGLE,
      "FILE",
      "Take options from this file. Default: the nearest cordon.toml."),
  NO_CONFIG("--no-config", Scope.COMPILING, Form.FLAG, "", "Read no cordon.toml."),
  SEED("--seed", Scope.SEARCHES, Form.SINGLE, "N", "Decides random choices. Default: 0."),
  JOBS("--jobs", Scope.SEARCHES, Form.SINGLE, "N", "How many cores to use. Default: all."),
  FORMAT("--format", Scope.TEXT_OR_JSON, Form.SINGLE, "FORMAT", "text or json. Default: text."),
  OUT("--out", Scope.SEARCHES, Form.SINGLE, "DIR", "Where results are saved. Default: cordon-out."),
  REPORT_FORMAT(
      "--format",
      Scope.CHECK_AND_FUZZ,
      Form.SINGLE,
      "FORMAT",
      "text, json, sarif or html. Default: text."),
  REPORT(
      "--report",
      Scope.CHECK_AND_FUZZ,
      Form.REPEATABLE,
      "FILE",
      "Also write the report here: NAME.sarif, NAME.html, NAME.json or NAME.txt; repeatable."),
  BASELINE(
      "--baseline",
      Scope.CHECK_AND_FUZZ,
      Form.SINGLE,
      "FILE",
      "An earlier report in JSON or SARIF. Only findings that it lacks fail."),
  SUPPRESSIONS(
      "--suppressions",
      Scope.CHECK_AND_FUZZ,
      Form.REPEATABLE,
      "FILE",
      "Lines of KIND:PLACE, for findings that do not fail."),
  RUNS("--runs", Scope.FUZZ, Form.SINGLE, "N", "End each campaign after so many runs."),
  TRIALS(
      "--trials", Scope.COMPARE, Form.SINGLE, "N", "Also let each fuzzer seek each fault N times."),
  TRIAL_TIME(
      "--trial-time",
      Scope.COMPARE,
      Form.SINGLE,
      "SECONDS",
      "The limit for one trial. Default: 10."),
  NATIVE(
      "--native",
      Scope.REPLAY,
      Form.FLAG,
      "",
      "Build the program, and execute it on this machine."),
  SANITIZER(
      "--sanitizer",
      Scope.REPLAY,
      Form.SINGLE,
      "NAME",
      "asan, ubsan, msan, tsan, valgrind, helgrind or plain. Default: asan."),
  KEEP(
      "--keep",
      Scope.REPLAY,
      Form.SINGLE,
      "DIR",
      "Keep the native driver there, as a regression test."),
  ROOT(
      "--root",
      Scope.BATCH,
      Form.SINGLE,
      "DIR",
      "Where a list's repo column starts from. Default: the list's folder."),
  SPARK(
      "--spark",
      Scope.BATCH,
      Form.SINGLE,
      "MASTER",
      "Run on this Spark master, such as local[2] or spark://host:7077."),
  MEMORY(
      "--memory",
      Scope.BATCH,
      Form.SINGLE,
      "SIZE",
      "The limit for each task, its compiler and solver included, such as 2g.");

  enum Form {
    FLAG,
    SINGLE,
    REPEATABLE
  }

  /** The commands that take an option. */
  enum Scope {
    SEARCHES("check fuzz compare batch"),
    SEARCHES_AND_RUN("check fuzz compare batch run"),
    COMPILING("check fuzz compare batch run entries"),
    DRIVING("check fuzz compare batch entries"),
    TIMED("check fuzz compare batch run replay"),
    TEXT_OR_JSON("compare batch entries replay"),
    CHECK_AND_FUZZ("check fuzz"),
    CHECK("check"),
    FUZZ("fuzz"),
    COMPARE("compare"),
    BATCH("batch"),
    REPLAY("replay");

    private final String commands;

    Scope(String commands) {
      this.commands = " " + commands + " ";
    }

    boolean includes(String command) {
      return commands.contains(" " + command + " ");
    }
  }

  private final String flag;
  private final Scope scope;
  private final Form form;
  private final String label;
  private final String description;

  Option(String flag, Scope scope, Form form, String label, String description) {
    this.scope = scope;
    this.flag = flag;
    this.form = form;
    this.label = label;
    this.description = description;
  }

  /** The options of the command with this name. */
  public static List<Option> of(String command) {
    List<Option> options = new ArrayList<>();
    for (Option option : values()) {
      if (option.scope.includes(command)) {
        options.add(option);
      }
    }
    return options;
  }

  private static String describeChecks() {
    List<String> usual = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Property property : Property.values()) {
      (property.isDefault() ? usual : others).add(property.id());
    }
    return "The properties to check, separated by commas. Default: "
        + String.join(", ", usual)
        + ". Others: "
        + String.join(", ", others)
        + ".";
  }

  public String flag() {
    return flag;
  }

  Form form() {
    return form;
  }

  public boolean takesPath() {
    return label.equals("FILE") || label.equals("DIR");
  }

  String label() {
    return label;
  }

  String description() {
    return description;
  }
}
