package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.Unit;
import dev.cordon.ir.DataModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Exports C files. */
public record CCompiler(
    Build build, DataModel dataModel, List<Path> includeFolders, List<String> macros) {
  private static final List<String> FLAGS =
      List.of(
          "-std=gnu17",
          "-w",
          "-fmax-errors=20",
          "-U_FORTIFY_SOURCE",
          "-fcommon",
          "-ftrack-macro-expansion=0");

  /** With SSE, floats are rounded as on x86-64. */
  private static final List<String> ILP32_FLAGS = List.of("-m32", "-msse2", "-mfpmath=sse");

  public List<Unit> export(List<Path> sources, Unit.Origin origin) {
    return Parallel.map(sources, source -> new Unit(source.toString(), origin, export(source)));
  }

  /** The plugin's description of the functions that a file declares. */
  public String signatures(Path source) {
    return Disk.text(run(Purpose.SIGNATURES, source));
  }

  byte[] export(Path source) {
    return run(Purpose.CODE, source);
  }

  private byte[] run(Purpose purpose, Path source) {
    List<String> flags = flags();
    List<String> key = new ArrayList<>(flags);
    key.add(System.getenv("CPATH") + ":" + System.getenv("C_INCLUDE_PATH"));
    return build
        .cached(
            Build.keyOf(purpose, source, key),
            workspace -> compile(workspace, purpose, source, flags))
        .getFirst();
  }

  private List<String> flags() {
    List<String> flags = new ArrayList<>(FLAGS);
    flags.addAll(dataModel == DataModel.ILP32 ? ILP32_FLAGS : List.of());
    for (Path folder : includeFolders) {
      flags.add("-I" + Disk.argument(folder));
    }
    for (String macro : macros) {
      flags.add("-D" + macro);
    }
    return flags;
  }

  private Build.Product compile(
      Workspace workspace, Purpose purpose, Path source, List<String> flags) {
    build.announceCompiling(source);
    Path headerList = workspace.write("headers.d", new byte[0]);
    List<String> arguments = new ArrayList<>(flags);
    arguments.addAll(List.of("-MD", "-MT", "unit", "-MF", headerList.toString()));
    if (purpose == Purpose.SIGNATURES) {
      arguments.add("-fsyntax-only");
    }
    Optional<byte[]> renumbered = LineMarkers.withPhysicalLines(source, Disk.read(source));
    Path compiled = source;
    if (renumbered.isPresent()) {
      compiled =
          workspace.write(source.toString().endsWith(".i") ? "copy.i" : "copy.c", renumbered.get());
      arguments.addAll(List.of("-iquote", Disk.argument(Disk.folderOf(source))));
    }
    // GCC passes the bare name on to its back end, where one that starts with @ names a file of
    // options.
    arguments.addAll(List.of("-dumpbase", "unit", Disk.argument(compiled)));
    build.compile(workspace, purpose, arguments).orBadInput();
    Set<Path> read = Headers.listedIn(Disk.text(Disk.read(headerList)));
    read.remove(compiled);
    read.add(source);
    return new Build.Product(
        List.of(Build.pluginOutput(workspace)), Headers.withRivals(read, includeFolders));
  }
}
