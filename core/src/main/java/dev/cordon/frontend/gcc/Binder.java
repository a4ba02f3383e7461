package dev.cordon.frontend.gcc;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Has {@code gnatbind} write the code that elaborates and finalises a set of units. */
record Binder(Build build, AdaRunTime runTime) {
  private static final String STEM = "cordon_elaboration";
  private static final String UNIT_LIST = "units.txt";

  /** The body of the binder's package. */
  Path bind(List<AdaUnit> units) {
    SortedMap<String, String> information = new TreeMap<>();
    for (AdaUnit unit : units) {
      information.put(unit.stem() + ".ali", unit.information().forBinder());
    }
    List<byte[]> texts =
        build.cached(
            "bind " + Fingerprint.of(information.toString()),
            workspace -> run(workspace, information));
    SortedMap<String, String> files = new TreeMap<>();
    files.put(STEM + ".adb", Disk.text(texts.getFirst()));
    files.put(STEM + ".ads", Disk.text(texts.getLast()));
    return build.publish(files).getFirst();
  }

  /** There is no main program, and the sources were checked when they were compiled. */
  private Build.Product run(Workspace workspace, SortedMap<String, String> information) {
    List<String> command =
        new ArrayList<>(
            List.of("gnatbind", "-n", "-x", "-t", "-ws", "-A=" + UNIT_LIST, "-o", STEM + ".adb"));
    for (Map.Entry<String, String> file : information.entrySet()) {
      workspace.write(file.getKey(), Disk.bytes(file.getValue()));
      command.add("./" + file.getKey());
    }
    workspace.runInside(command).orBadInput();
    List<String> stems = new ArrayList<>();
    for (String line : Disk.text(Disk.read(workspace.file(UNIT_LIST))).lines().toList()) {
      stems.add(AdaUnit.stemOf(Disk.nameOf(Path.of(line))));
    }
    runTime.prepare(build, stems);
    return new Build.Product(
        List.of(Disk.read(workspace.file(STEM + ".adb")), Disk.read(workspace.file(STEM + ".ads"))),
        List.of());
  }
}
