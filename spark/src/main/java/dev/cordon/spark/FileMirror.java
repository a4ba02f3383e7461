package dev.cordon.spark;

import dev.cordon.batch.Job;
import dev.cordon.task.TaskQuery;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An executor's copy of the driver's files, each at its own path below a root. */
record FileMirror(Path root) {
  /** Executors have their own packages. */
  static boolean isOfPackage(Path path) {
    return Stream.of("/usr/include", "/usr/lib", "/usr/share/ada", "/usr/share/gpr")
        .anyMatch(path::startsWith);
  }

  /** The job as it reads the copy, and saves into a folder of the executor's. */
  Job inward(Job job, Path out) {
    TaskQuery asked = job.query();
    TaskQuery query =
        new TaskQuery(
            Path.of(inward(asked.directory().normalize().toString())),
            asked.inputs().stream().map(this::inward).toList(),
            asked.includeFolders().stream().map(this::inward).toList(),
            asked.options().stream().map(this::optionInward).toList(),
            asked.property());
    return new Job(job.id(), query, job.limits(), out);
  }

  /** A text that names the driver's files again. */
  String outward(String text) {
    return text.replace(root.toString(), "");
  }

  /** Compilation databases hold absolute paths. Those that lead into the copy must follow it. */
  void redirectDatabases(List<Path> unpacked) throws IOException {
    List<Path> files = unpacked.stream().filter(file -> file.startsWith(root)).toList();
    String tops =
        files.stream()
            .map(file -> Pattern.quote(topOf(root.relativize(file))))
            .distinct()
            .collect(Collectors.joining("|"));
    Pattern start =
        Pattern.compile(
            "(?<=(?<!=\\\\?)[\"']| |-I|-i(?:system|quote|dirafter|nclude|macros))"
                + ("(?=/(?:" + tops + ")[/\"'\\\\ ])"));
    for (Path file : files) {
      if (file.toString().endsWith(".json")) {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        Files.writeString(
            file, start.matcher(text).replaceAll(Matcher.quoteReplacement(root.toString())));
      }
    }
  }

  /** The system's own files lie below {@code /usr} too. */
  private static String topOf(Path file) {
    return file.subpath(0, file.startsWith("usr") ? 2 : 1).toString();
  }

  private String inward(String path) {
    return path.startsWith("/") && !path.contains("\0") && !isOfPackage(Path.of(path))
        ? root + path
        : path;
  }

  private String optionInward(String word) {
    Matcher option = Pattern.compile("(?s)(--(?:model|corpus|dict)=|)(/.*)").matcher(word);
    return option.matches() ? option.group(1) + inward(option.group(2)) : word;
  }
}
