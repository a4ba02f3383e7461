package dev.cordon.check.incremental;

import dev.cordon.fuzz.coverage.ReferencedFunctions;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Program;
import dev.cordon.project.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lines of a working tree that differ from a git revision. They only decide where time is
 * spent, never a verdict.
 */
public final class ChangedLines {
  private static final Pattern HUNK = Pattern.compile("@@ -\\S+ \\+(\\d+)(?:,(\\d+))? @@.*");

  /** What these files say may matter to any function. */
  private static final Pattern SHARED = Pattern.compile(".*\\.(gpr|adc|ld)");

  private final Map<Path, BitSet> byFile = new HashMap<>();
  private final Set<Path> added = new HashSet<>();
  private final Path directory;

  private ChangedLines(Path directory) {
    this.directory = directory;
  }

  /** Files that git does not track count as new, unless it ignores them. */
  public static ChangedLines since(String revision, Path directory) {
    ChangedLines changes = new ChangedLines(directory.toAbsolutePath());
    Path root = Path.of(changes.git("rev-parse", "--show-toplevel").stripTrailing());
    String commit =
        changes.git("rev-parse", "--verify", "--end-of-options", revision + "^{commit}").strip();
    BitSet lines = new BitSet();
    for (String line :
        changes
            .git(
                "diff",
                "--no-ext-diff",
                "--no-textconv",
                "--no-color",
                "--no-renames",
                "--no-relative",
                "--no-prefix",
                "--unified=0",
                commit,
                "--")
            .lines()
            .toList()) {
      Matcher hunk = HUNK.matcher(line);
      if (line.startsWith("+++ ") && !line.contains("\0")) {
        lines =
            changes.byFile.computeIfAbsent(
                root.resolve(line.substring(4).stripTrailing()), _ -> new BitSet());
      } else if (hunk.matches()) {
        int first = Integer.parseInt(hunk.group(1));
        lines.set(
            first,
            first + Math.max(1, hunk.group(2) == null ? 1 : Integer.parseInt(hunk.group(2))));
      }
    }
    for (String name :
        changes
            .git("ls-files", "-z", "--others", "--exclude-standard", "--full-name", ":/")
            .split("\0", -1)) {
      changes.added.add(root.resolve(name));
    }
    return changes;
  }

  /**
   * Those of the programs that can reach changed code. A change between the functions of a file, as
   * to a macro or a variable, counts for them all, and so does one to a file that it reads.
   */
  public <T> Set<T> reaching(Map<T, Program> programs, Map<Path, Set<String>> namesRead) {
    if (Stream.concat(byFile.keySet().stream(), added.stream())
        .anyMatch(file -> SHARED.matcher(file.toString()).matches())) {
      return programs.keySet();
    }
    Map<T, List<Function>> code = new HashMap<>();
    programs.forEach(
        (key, program) -> code.put(key, ReferencedFunctions.behindDriver(program.start())));
    Map<Function, Map<Path, BitSet>> spans = new HashMap<>();
    Map<String, Path> files = new HashMap<>();
    code.values()
        .forEach(
            functions ->
                functions.forEach(each -> spans.computeIfAbsent(each, _ -> spansOf(each, files))));
    Map<Path, BitSet> outside = new HashMap<>();
    byFile.forEach((file, lines) -> outside.put(file, (BitSet) lines.clone()));
    spans
        .values()
        .forEach(
            each ->
                each.forEach(
                    (file, span) -> outside.getOrDefault(file, new BitSet()).andNot(span)));
    Set<Path> whole = new HashSet<>(added);
    outside.forEach((file, lines) -> whole.addAll(lines.isEmpty() ? Set.of() : Set.of(file)));
    Set<String> names =
        whole.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.toSet());
    namesRead.forEach(
        (unit, read) ->
            whole.addAll(
                Collections.disjoint(read, names) ? Set.of() : Set.of(real(unit.toString()))));
    code.values()
        .removeIf(
            functions ->
                functions.stream()
                    .flatMap(each -> Objects.requireNonNull(spans.get(each)).entrySet().stream())
                    .noneMatch(
                        span ->
                            whole.contains(span.getKey())
                                || byFile
                                    .getOrDefault(span.getKey(), new BitSet())
                                    .intersects(span.getValue())));
    return code.keySet();
  }

  /** From the first line of a function to its last, in each file that holds some of it. */
  private Map<Path, BitSet> spansOf(Function function, Map<String, Path> files) {
    Map<Path, BitSet> spans = new HashMap<>();
    for (Body.Block block : function.body().blocks()) {
      for (Instruction instruction : block.instructions()) {
        Location at = instruction.at();
        if (at.isKnown()) {
          spans
              .computeIfAbsent(files.computeIfAbsent(at.file(), this::real), _ -> new BitSet())
              .set(at.line());
        }
      }
    }
    spans.values().forEach(span -> span.set(span.nextSetBit(0), span.length()));
    return spans;
  }

  private Path real(String file) {
    try {
      return directory.resolve(file).toRealPath();
    } catch (IOException _) {
      return directory.resolve(file);
    }
  }

  private String git(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "git",
                "--no-optional-locks",
                "-c",
                "core.fsmonitor=false",
                "-c",
                "core.quotePath=false"));
    command.addAll(List.of(arguments));
    try {
      Process git =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .start();
      git.getOutputStream().close();
      String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (git.onExit().join().exitValue() != 0) {
        throw new BadInputException(
            "--changed needs a revision of the git repository around the working folder (git: "
                + output.strip()
                + ")");
      }
      return output;
    } catch (IOException e) {
      throw new BadInputException("--changed needs git; is it installed?", e);
    }
  }
}
