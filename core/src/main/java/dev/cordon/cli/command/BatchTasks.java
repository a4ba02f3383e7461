package dev.cordon.cli.command;

import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.BadInputException;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.task.Task;
import dev.cordon.task.TaskLists;
import dev.cordon.task.TaskQuery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The tasks that the arguments of {@code cordon batch} stand for. */
record BatchTasks(Arguments arguments, Terminal terminal) {
  /** The options of a check that a batch does not hand to each task as they are. */
  private static final Set<Option> OWN =
      EnumSet.of(
          Option.ENTRY,
          Option.ALL_ENTRIES,
          Option.PROPERTY,
          Option.INCLUDE,
          Option.TIMEOUT,
          Option.JOBS,
          Option.OUT);

  /** The options whose place a list takes. */
  private static final List<Option> FOR_PROJECTS =
      List.of(Option.ENTRY, Option.ALL_ENTRIES, Option.CHECKS, Option.DATA_MODEL);

  /** Whether the operands are the sources of a project, and not lists. */
  boolean isProject() {
    long lists = arguments.operands().stream().filter(TaskLists::isNamedLikeOne).count();
    if (lists > 0 && lists < arguments.operands().size()) {
      throw new BadInputException(
          "a batch takes either lists (.tsv, .set, .yml) or the sources of one project, not both");
    }
    return lists == 0;
  }

  List<Task> all() {
    return isProject() ? entryPoints() : listed();
  }

  private List<Task> listed() {
    for (Option option : FOR_PROJECTS) {
      if (arguments.has(option)) {
        throw new BadInputException(
            option.flag() + " is for a project; lists decide that themselves");
      }
    }
    WorkingDirectory directory = terminal.directory();
    TaskLists lists =
        new TaskLists(directory.path(), arguments.value(Option.ROOT).map(directory::resolve));
    Optional<PropertyFile> wanted =
        arguments.value(Option.PROPERTY).map(directory::resolve).map(PropertyFile::read);
    List<String> folders = arguments.all(Option.INCLUDE).stream().map(this::absolute).toList();
    List<String> options = handedOn();
    List<Task> tasks = new ArrayList<>();
    for (String name : arguments.operands()) {
      for (Task task : lists.read(directory.resolve(name))) {
        if (!(task.subject() instanceof TaskQuery query)) {
          tasks.add(task);
        } else if (wanted.isEmpty()
            || query.property().filter(wanted.get()::asksTheSameAs).isPresent()) {
          tasks.add(task.asking(query.with(folders, options)));
        }
      }
    }
    if (tasks.isEmpty()) {
      throw new BadInputException(
          "the lists hold no task" + wanted.map(file -> " for " + file.name()).orElse(""));
    }
    return tasks;
  }

  private List<Task> entryPoints() {
    CheckRequest request = CheckRequest.of(arguments, terminal);
    TaskQuery common =
        new TaskQuery(
            terminal.directory().path().toAbsolutePath(),
            arguments.operands(),
            arguments.all(Option.INCLUDE),
            handedOn(),
            request.propertyFile());
    if (request.entries() instanceof EntrySelection.Named(List<String> names) && !names.isEmpty()) {
      return names.stream().map(name -> task(name, "--entry", common)).toList();
    }
    List<OfferedEntry> offers = request.checker().offers();
    List<Task> tasks = new ArrayList<>();
    for (OfferedEntry offer : offers) {
      if (offer.obstacle().isEmpty()) {
        String file = String.valueOf(Path.of(offer.declared().file()).getFileName());
        tasks.add(task(offer.name(), file, common));
      }
    }
    if (tasks.isEmpty()) {
      throw new BadInputException("the sources offer no entry point; 'cordon entries' says why");
    }
    if (tasks.size() < offers.size()) {
      int count = offers.size() - tasks.size();
      terminal.say("left out: " + count + " that cannot be entered; 'cordon entries' says why");
    }
    return tasks;
  }

  private Task task(String entry, String family, TaskQuery common) {
    String property =
        arguments
            .value(Option.PROPERTY)
            .or(() -> arguments.value(Option.CHECKS))
            .orElse(Task.STRICT);
    TaskQuery query = common.with(List.of(), List.of("--entry=" + entry));
    return new Task(entry, family, family, property, Optional.empty(), query);
  }

  private List<String> handedOn() {
    List<String> words = new ArrayList<>();
    for (Option option : Option.of("check")) {
      for (String value : OWN.contains(option) ? List.<String>of() : arguments.all(option)) {
        boolean isPath = option.takesPath();
        words.add(SparkLauncher.word(option, isPath ? absolute(value) : value));
      }
    }
    return words;
  }

  private String absolute(String name) {
    return terminal.directory().resolve(name).toAbsolutePath().toString();
  }
}
