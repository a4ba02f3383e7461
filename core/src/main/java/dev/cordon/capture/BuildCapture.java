package dev.cordon.capture;

import dev.cordon.input.AtomicFile;
import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.project.Scratch;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs a build, and adds its compile commands to a compilation database. */
public final class BuildCapture {
  private BuildCapture() {}

  /**
   * How a build went.
   *
   * @param recorded the commands of this build
   * @param total with those that the database kept from earlier ones
   */
  public record Outcome(int status, int recorded, int total) {}

  /** The build shares Cordon's own standard streams. No database is written without commands. */
  public static Outcome run(List<String> command, Path directory, Path database)
      throws IOException, InterruptedException {
    SortedMap<String, RecordedCommand> all = new TreeMap<>();
    earlier(database).forEach(each -> all.put(each.key(), each));
    Path scratch = Scratch.newFolder();
    try {
      Path records = Files.createDirectory(scratch.resolve("records"));
      ProcessBuilder build = new ProcessBuilder(command).directory(directory.toFile()).inheritIO();
      preload(recorder(scratch), build.environment());
      build.environment().put("CORDON_CAPTURE", records.toString());
      int status = start(build).waitFor();
      List<RecordedCommand> recorded = commandsIn(records);
      recorded.forEach(each -> all.put(each.key(), each));
      // This also drops the test programs of a configure script.
      all.values().removeIf(each -> !Files.exists(each.file()));
      if (!recorded.isEmpty() && !all.isEmpty()) {
        String text = Json.array(List.copyOf(all.values()), (json, each) -> each.write(json));
        AtomicFile.write(database, text.getBytes(StandardCharsets.UTF_8));
      }
      return new Outcome(
          status,
          (int) recorded.stream().filter(each -> Files.exists(each.file())).count(),
          all.size());
    } finally {
      Scratch.delete(scratch);
    }
  }

  private static List<RecordedCommand> earlier(Path database) throws IOException {
    if (!Files.exists(database)) {
      return List.of();
    }
    try {
      return JsonValue.parse(Files.readAllBytes(database)).elements().stream()
          .map(entry -> RecordedCommand.read(entry, database.toAbsolutePath().resolveSibling("")))
          .toList();
    } catch (JsonValue.MalformedException e) {
      throw new BadInputException(
          database + " is no compilation database (" + e.getMessage() + "); move it away first", e);
    }
  }

  private static Path recorder(Path scratch) throws IOException, InterruptedException {
    Path library = scratch.resolve("libcordon-capture.so");
    Path source = Installation.current().home().resolve("native/capture/capture.c");
    Process gcc =
        start(
            new ProcessBuilder(
                    "gcc", "-shared", "-fPIC", "-o", library.toString(), source.toString())
                .redirectErrorStream(true));
    String complaint = new String(gcc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (gcc.waitFor() != 0) {
      throw new BadInputException(complaint + "capture needs gcc and libc6-dev");
    }
    return library;
  }

  /** A path in {@code LD_PRELOAD} can have no space, but one in {@code LD_LIBRARY_PATH} can. */
  private static void preload(Path library, Map<String, String> environment) {
    boolean hasSpace = library.toString().contains(" ");
    environment.merge(
        "LD_PRELOAD",
        String.valueOf(hasSpace ? library.getFileName() : library),
        (old, own) -> old + ":" + own);
    if (hasSpace) {
      environment.merge(
          "LD_LIBRARY_PATH", String.valueOf(library.getParent()), (old, own) -> own + ":" + old);
    }
  }

  private static Process start(ProcessBuilder command) {
    try {
      return command.start();
    } catch (IOException e) {
      throw new BadInputException(
          "cannot run " + command.command().getFirst() + "; is it installed?", e);
    }
  }

  private static List<RecordedCommand> commandsIn(Path records) throws IOException {
    List<RecordedCommand> commands = new ArrayList<>();
    try (Stream<Path> files = Files.list(records)) {
      for (Path file :
          files.sorted(Comparator.comparingLong(each -> each.toFile().lastModified())).toList()) {
        List<String> words =
            List.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8).split("\0", -1));
        if (words.size() > 2) {
          commands.addAll(
              RecordedCommand.of(Path.of(words.getFirst()), words.subList(1, words.size() - 1)));
        }
      }
    }
    return commands;
  }
}
