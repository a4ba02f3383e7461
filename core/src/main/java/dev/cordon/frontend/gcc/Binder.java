package dev.cordon.frontend.gcc;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Has {@code gnatbind} write the code that elaborates and finalises a set of units. */
record Binder(CachedBuild build, AdaRunTime runTime) {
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
            "bind " + Checksum.of(information.toString()),
            workspace -> run(workspace, information));
    SortedMap<String, String> files = new TreeMap<>();
    files.put(STEM + ".adb", DiskAccess.text(texts.getFirst()));
    files.put(STEM + ".ads", DiskAccess.text(texts.getLast()));
    return build.publish(files).getFirst();
  }

  /** There is no main program, and the sources were checked when they were compiled. */
  private CachedBuild.Product run(Workspace workspace, SortedMap<String, String> information) {
    List<String> command =
        new ArrayList<>(
            List.of(
                build.toolchain().tool("gnatbind"),
                "-n",
                "-x",
                "-t",
                "-ws",
                "-A=" + UNIT_LIST,
                "-o",
                STEM + ".adb"));
    for (Map.Entry<String, String> file : information.entrySet()) {
      workspace.write(file.getKey(), DiskAccess.bytes(file.getValue()));
      command.add("./" + file.getKey());
    }
    workspace.runInside(command).orBadInput();
    List<String> stems = new ArrayList<>();
    for (String line :
        DiskAccess.text(DiskAccess.read(workspace.file(UNIT_LIST))).lines().toList()) {
      stems.add(AdaUnit.stemOf(DiskAccess.nameOf(Path.of(line))));
    }
    runTime.prepare(build, stems);
    return new CachedBuild.Product(
        List.of(
            DiskAccess.read(workspace.file(STEM + ".adb")),
            DiskAccess.read(workspace.file(STEM + ".ads"))),
        List.of());
  }
}
