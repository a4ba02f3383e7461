package dev.cordon.project;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** A folder with a compilation database that a test fills. */
final class ScratchBuild {
  static final String DATABASE = "compile_commands.json";

  private final Cordon cordon;
  private final List<Map<String, String>> entries = new ArrayList<>();

  ScratchBuild(Cordon cordon) {
    this.cordon = cordon;
  }

  void list(String file, String command) throws IOException {
    entries.add(Map.of("directory", ".", "file", file, "command", command));
    cordon.write(DATABASE, JsonMapper.shared().writeValueAsString(entries));
  }

  Cordon.Answer check(String... words) {
    List<String> command = new ArrayList<>(List.of("check", DATABASE));
    command.addAll(List.of(words));
    return cordon.run(command, new byte[0]);
  }
}
