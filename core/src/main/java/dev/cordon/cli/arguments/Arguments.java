package dev.cordon.cli.arguments;

import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.check.setup.UserFile;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.project.BadInputException;
import dev.cordon.project.BoardOptions;
import dev.cordon.project.CompileRequest;
import dev.cordon.project.Project;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.report.Report;
import dev.cordon.report.json.JsonReport;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.TextReport;
import dev.cordon.target.AddressRange;
import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words of a command line, sorted by option, and what they mean.
 *
 * @param values for each option that was given, its values in order
 * @param afterDashes how many of the last operands came after {@code --}
 */
public record Arguments(Map<Option, List<String>> values, List<String> operands, int afterDashes) {
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);
  private static final long LARGEST_STACK = 1 << 30;

  public boolean has(Option option) {
    return values.containsKey(option);
  }

  public List<String> all(Option option) {
    return values.getOrDefault(option, List.of());
  }

  public Optional<String> value(Option option) {
    return has(option) ? Optional.of(all(option).getFirst()) : Optional.empty();
  }

  public OptionalLong number(Option option, long least, long most) {
    if (!has(option)) {
      return OptionalLong.empty();
    }
    String expected = "a whole number from " + least + " to " + most;
    try {
      long number = Long.parseLong(all(option).getFirst());
      if (number < least || number > most) {
        throw invalid(option, expected);
      }
      return OptionalLong.of(number);
    } catch (NumberFormatException _) {
      throw invalid(option, expected);
    }
  }

  public Optional<Duration> timeout() {
    return seconds(Option.TIMEOUT);
  }

  public Optional<Duration> seconds(Option option) {
    if (!has(option)) {
      return Optional.empty();
    }
    String expected = "a number of seconds above zero";
    String text = all(option).getFirst();
    double seconds =
        text.matches("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?") ? Double.parseDouble(text) : 0;
    if (seconds <= 0) {
      throw invalid(option, expected);
    }
    long millis = (long) Math.ceil(seconds * 1000);
    return Optional.of(Duration.ofMillis(Math.min(millis, CheckBudget.UNLIMITED.toMillis())));
  }

  public Report report(Terminal terminal) {
    return switch (value(Option.FORMAT).orElse("text").toLowerCase(Locale.ROOT)) {
      case "text" -> new TextReport(terminal.directory(), terminal.palette());
      case "json" -> new JsonReport(terminal.directory());
      default -> throw invalid(Option.FORMAT, "text or json");
    };
  }

  /** The setup that these options describe, for these files and folders. */
  public CheckSetup setup(
      List<String> inputs, Specification specification, WorkingDirectory directory) {
    Project project =
        Project.of(
            new CompileRequest(
                paths(inputs, directory),
                paths(all(Option.MODEL), directory),
                paths(all(Option.INCLUDE), directory),
                all(Option.DEFINE),
                all(Option.SCENARIO),
                has(Option.DATA_MODEL) ? Optional.of(dataModel()) : Optional.empty(),
                board(directory),
                all(Option.ENTRY)));
    boolean mayFail =
        has(Option.ALLOCATION_MAY_FAIL)
            || (project.target().isBoard() && specification.rules() == Specification.Rules.STRICT);
    Settings settings =
        Settings.of(specification)
            .withAllocation(mayFail ? Settings.Allocation.MAY_FAIL : Settings.Allocation.SUCCEEDS)
            .withMaxLength(number(Option.MAX_LENGTH, 0, Integer.MAX_VALUE))
            .withStackSize(stackSize());
    return new CheckSetup(
        project, settings, Set.copyOf(all(Option.STUB)), caller(specification, directory));
  }

  private BoardOptions board(WorkingDirectory directory) {
    Optional<TargetMachine> target = Optional.empty();
    if (has(Option.TARGET)) {
      target = TargetMachine.named(all(Option.TARGET).getFirst().strip());
      if (target.isEmpty()) {
        throw invalid(Option.TARGET, "one of " + String.join(", ", TargetMachine.names()));
      }
    }
    List<AddressRange> devices = new ArrayList<>();
    for (String text : all(Option.DEVICE)) {
      devices.add(
          AddressRange.parse(text)
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "--device takes a first and a last address, such as 0x1000-0x1fff, not '"
                              + text
                              + "'")));
    }
    Optional<Path> script =
        has(Option.LINKER_SCRIPT)
            ? Optional.of(directory.resolve(all(Option.LINKER_SCRIPT).getFirst()))
            : Optional.empty();
    return new BoardOptions(target, script, List.copyOf(devices), all(Option.INTERRUPT));
  }

  /** SV-COMP's rules know only one call. */
  private Caller caller(Specification specification, WorkingDirectory directory) {
    boolean isOneCall =
        has(Option.ANY_STATE) || specification.rules() == Specification.Rules.SV_COMP;
    Optional<String> file = value(Option.CONTRACTS);
    if (file.isEmpty()) {
      return isOneCall ? new Caller.AnyState() : new Caller.Client(Contracts.NONE);
    }
    if (isOneCall) {
      throw new BadInputException(
          "--contracts describes a client, which --any-state and --property do without");
    }
    byte[] content =
        UserFile.read(directory.resolve(file.get()), Contracts.LARGEST_FILE, "file of contracts");
    return new Caller.Client(
        Contracts.parse(file.get(), new String(content, StandardCharsets.UTF_8)));
  }

  /** The entry points that the options name, or else the usual ones. */
  public EntrySelection selection(List<String> usual) {
    if (!has(Option.ALL_ENTRIES)) {
      return new EntrySelection.Named(has(Option.ENTRY) ? all(Option.ENTRY) : usual);
    }
    if (has(Option.ENTRY)) {
      throw new BadInputException("--entry and --all-entries both choose entry points; give one");
    }
    return new EntrySelection.All();
  }

  /** The properties of {@code --checks}, or else the strict default. */
  public Specification checks() {
    if (!has(Option.CHECKS)) {
      return Specification.strictDefault();
    }
    Set<Property> properties = EnumSet.noneOf(Property.class);
    for (String id : all(Option.CHECKS).getFirst().split(",", -1)) {
      properties.add(Property.withId(id.strip()).orElseThrow(this::invalidChecks));
    }
    return new Specification(properties, Specification.Rules.STRICT);
  }

  private BadInputException invalidChecks() {
    return invalid(Option.CHECKS, "some of " + String.join(",", Property.ids()));
  }

  private OptionalLong stackSize() {
    if (!has(Option.STACK_SIZE)) {
      return OptionalLong.empty();
    }
    Matcher size =
        Pattern.compile("(?i)(0x\\p{XDigit}{1,8}|[1-9]\\d{0,9}) ?(?:([kmg])i?)?b?")
            .matcher(all(Option.STACK_SIZE).getFirst());
    if (size.matches()) {
      int shift =
          size.group(2) == null
              ? 0
              : 10 + 10 * "kmg".indexOf(size.group(2).toLowerCase(Locale.ROOT));
      long count = Long.decode(size.group(1));
      if (count > 0 && count <= LARGEST_STACK >> shift) {
        return OptionalLong.of(count << shift);
      }
    }
    throw invalid(Option.STACK_SIZE, "a size of at most 1g, such as 4096, 0x800, 64k or 8m");
  }

  private DataModel dataModel() {
    return switch (value(Option.DATA_MODEL).orElse("LP64").toUpperCase(Locale.ROOT)) {
      case "LP64" -> DataModel.LP64;
      case "ILP32" -> DataModel.ILP32;
      default -> throw invalid(Option.DATA_MODEL, "ILP32 or LP64");
    };
  }

  public BadInputException invalid(Option option, String expected) {
    return new BadInputException(
        option.flag() + " takes " + expected + ", not '" + all(option).getFirst() + "'");
  }

  private static List<Path> paths(List<String> names, WorkingDirectory directory) {
    List<Path> paths = new ArrayList<>();
    for (String name : names) {
      paths.add(directory.resolve(name));
    }
    return paths;
  }
}
