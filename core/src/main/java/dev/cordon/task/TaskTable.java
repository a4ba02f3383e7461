package dev.cordon.task;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.project.BadInputException;
import dev.cordon.project.ShellWords;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A table with a task in each row. Its header names the columns, in any order and letter case. */
final class TaskTable {
  private static final int LARGEST_FILE = 1 << 28;
  private static final List<String> NEEDED_COLUMNS = List.of("name", "files");
  private static final char[] SEPARATORS = {'\t', ',', ';'};

  private final Path file;
  private final Path root;
  private final PropertyFiles propertyFiles;
  private final List<String> columns;
  private final char separator;

  private TaskTable(
      Path file, Path root, PropertyFiles propertyFiles, List<String> columns, char separator) {
    this.file = file;
    this.root = root;
    this.propertyFiles = propertyFiles;
    this.columns = columns;
    this.separator = separator;
  }

  /** What stands above the header is passed over, and so are empty rows and comments. */
  static List<Task> read(Path file, Path root, PropertyFiles propertyFiles) {
    List<String> lines = TextFile.read(file, LARGEST_FILE, "task list").lines().toList();
    for (int header = 0; header < lines.size(); header++) {
      for (char separator : SEPARATORS) {
        List<String> columns = cellsOf(lines.get(header).toLowerCase(Locale.ROOT), separator);
        if (columns.containsAll(NEEDED_COLUMNS)) {
          return new TaskTable(file, root, propertyFiles, columns, separator).rows(lines, header);
        }
      }
    }
    throw new BadInputException(
        file
            + ":1: not a task list: no header has the columns 'name' and 'files'"
            + "\nA header looks like: name, repo, files, flags, model, property, expected");
  }

  /**
   * Cells are quoted as RFC 4180 says. In a row that breaks its rules, as the list of files {@code
   * "a b.c" c.c} does, the quotes are part of the text. No text holds a null character.
   */
  private static List<String> cellsOf(String row, char separator) {
    CsvReader.CsvReaderBuilder reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowUnclosedQuote(false)
            .maxBufferSize(LARGEST_FILE);
    List<String> cells;
    try {
      cells = row.isEmpty() ? List.of("") : reader.ofSingleCsvRecord(row).getFields();
    } catch (CsvParseException _) {
      cells = reader.quoteCharacter('\0').ofSingleCsvRecord(row).getFields();
    }
    return cells.stream().map(cell -> cell.replace('\u00A0', ' ').strip()).toList();
  }

  /** A lone dash stands for no words. */
  private static List<String> wordsOf(String cell) {
    return ShellWords.split(cell, ShellWords.Quoting.DOUBLE_QUOTES).stream()
        .filter(word -> !word.isEmpty() && !word.equals("-"))
        .toList();
  }

  private List<Task> rows(List<String> lines, int header) {
    List<Task> tasks = new ArrayList<>();
    for (int index = header + 1; index < lines.size(); index++) {
      List<String> cells = cellsOf(lines.get(index), separator);
      if (!cells.stream().allMatch(String::isEmpty) && !cells.getFirst().startsWith("#")) {
        tasks.add(task(cells, file + ":" + (index + 1)));
      }
    }
    return tasks;
  }

  private Task task(List<String> cells, String origin) {
    String name = cell(cells, "name").isEmpty() ? origin : cell(cells, "name");
    String family = cell(cells, "family").isEmpty() ? familyOf(name) : cell(cells, "family");
    String property = cell(cells, "property").isEmpty() ? Task.STRICT : cell(cells, "property");
    try {
      requireAllCells(cells);
      Optional<PropertyFile> propertyFile = propertyFiles.named(property, file);
      return new Task(
          name,
          family,
          origin,
          TextFile.stem(Path.of(property.toLowerCase(Locale.ROOT))),
          expectation(cell(cells, "expected")),
          question(cells, propertyFile));
    } catch (BadInputException | InvalidPathException e) {
      return Task.malformed(name, family, origin, origin + ": " + e.getMessage());
    }
  }

  /** Editors strip the empty cells at the end of a row, but these cannot decide the check. */
  private void requireAllCells(List<String> cells) {
    for (String column : List.of("name", "repo", "files", "flags", "model", "property")) {
      if (columns.indexOf(column) >= cells.size()) {
        throw new BadInputException("the row ends before the column '" + column + "'");
      }
    }
    if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new BadInputException("the row has more cells than the header");
    }
  }

  private TaskQuery question(List<String> cells, Optional<PropertyFile> property) {
    Path directory = root.resolve(cell(cells, "repo")).toAbsolutePath();
    if (!Files.isDirectory(directory)) {
      throw new BadInputException(directory + " is no folder; say where it is with --root");
    }
    List<String> folders = new ArrayList<>();
    List<String> options = new ArrayList<>();
    for (Iterator<String> flags = wordsOf(cell(cells, "flags")).iterator(); flags.hasNext(); ) {
      String flag = flags.next();
      if (flag.equals("-I") && flags.hasNext()) {
        folders.add(flags.next());
      } else if (flag.startsWith("-I") && !flag.equals("-I")) {
        folders.add(flag.substring(2));
      } else {
        options.add(flag);
      }
    }
    if (!cell(cells, "model").isEmpty()) {
      options.add("--data-model=" + cell(cells, "model"));
    }
    return new TaskQuery(
        directory,
        inputs(cell(cells, "files"), directory),
        List.copyOf(folders),
        List.copyOf(options),
        property);
  }

  private static List<String> inputs(String cell, Path directory) {
    List<String> words = wordsOf(cell);
    if (words.isEmpty()) {
      throw new BadInputException("the row names no files");
    }
    boolean isOneName = words.size() > 1 && Files.exists(directory.resolve(cell));
    return isOneName ? List.of(cell) : List.copyOf(words);
  }

  private static Optional<Expectation> expectation(String cell) {
    Optional<Expectation> expectation = Expectation.parse(cell);
    if (expectation.isEmpty() && !cell.isEmpty() && !cell.equals("-")) {
      throw new BadInputException(
          "the expected verdict is '" + cell + "', not true, false or false(PROPERTY)");
    }
    return expectation;
  }

  /** The name up to its last slash or first double underscore, or else the name of the table. */
  private String familyOf(String name) {
    int end = name.contains("/") ? name.lastIndexOf('/') : name.indexOf("__");
    boolean isNamed = end > 0 && !name.startsWith(file + ":");
    return isNamed ? name.substring(0, end) : TextFile.stem(file);
  }

  private String cell(List<String> cells, String column) {
    int index = columns.indexOf(column);
    return index < 0 || index >= cells.size() ? "" : cells.get(index);
  }
}
