package dev.cordon.cli.arguments;

import dev.cordon.check.setup.PropertyFile;
import dev.cordon.project.BadInputException;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.task.TaskDefinition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A command line whose task definition is replaced by what that says. Options overrule it.
 *
 * @param property the task's own, unless an option chooses the properties
 */
public record TaskArguments(Arguments arguments, Optional<PropertyFile> property) {
  public static TaskArguments of(Arguments given, WorkingDirectory directory) {
    List<String> names = given.operands().stream().filter(TaskDefinition::isNamedLikeOne).toList();
    if (names.isEmpty()) {
      return new TaskArguments(given, Optional.empty());
    }
    if (names.size() > 1) {
      throw new BadInputException(
          "each task definition is a program of its own; try 'cordon batch'");
    }
    TaskDefinition task = TaskDefinition.read(directory.resolve(names.getFirst()));
    List<String> operands = new ArrayList<>(given.operands());
    int position = operands.indexOf(names.getFirst());
    operands.remove(position);
    operands.addAll(position, task.inputs().stream().map(Path::toString).toList());
    Map<Option, List<String>> values = new EnumMap<>(Option.class);
    task.dataModel().ifPresent(model -> values.put(Option.DATA_MODEL, List.of(model)));
    values.putAll(given.values());
    boolean isChosen = given.has(Option.PROPERTY) || given.has(Option.CHECKS);
    return new TaskArguments(
        new Arguments(values, operands, 0), isChosen ? Optional.empty() : task.allProperties());
  }
}
