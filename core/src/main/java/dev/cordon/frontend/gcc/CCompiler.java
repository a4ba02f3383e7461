package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import dev.cordon.target.TargetMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Exports C files. */
public record CCompiler(
    Build build, TargetMachine target, List<Path> includeFolders, List<String> macros) {
  private static final List<String> FLAGS =
      List.of(
          "-std=gnu17",
          "-w",
          "-fmax-errors=20",
          "-U_FORTIFY_SOURCE",
          "-fcommon",
          "-ftrack-macro-expansion=0");

  /** From this GCC on, implicit declarations and conversions are errors by default. */
  private static final int FIRST_STRICT_SERIES = 14;

  /** GCC does not compile a file. */
  public static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    private RefusedException(String messages) {
      super(messages);
    }

    public String messages() {
      return String.valueOf(getMessage());
    }
  }

  /** The export of a file that must compile, without flags of its own. */
  public byte[] export(Path source) {
    return orBadInput(Purpose.CODE, source, List.of());
  }

  public byte[] export(Path source, List<String> ownFlags) throws RefusedException {
    return run(Purpose.CODE, source, ownFlags);
  }

  /** The plugin's description of the functions that a file declares. */
  public String signatures(Path source, List<String> ownFlags) {
    return Disk.text(orBadInput(Purpose.SIGNATURES, source, ownFlags));
  }

  /**
   * The source and the headers that GCC reads for it, even if it does not compile. The cache knows
   * them for what it holds; otherwise only the preprocessor runs.
   */
  public List<Path> filesRead(Path source, List<String> ownFlags) {
    List<String> flags = flags(ownFlags);
    return build
        .inputsOf(keyOf(Purpose.CODE, source, flags))
        .orElseGet(() -> listHeaders(source, flags))
        .stream()
        .filter(file -> file.toFile().isFile())
        .toList();
  }

  private List<Path> listHeaders(Path source, List<String> flags) {
    if (source.toString().endsWith(".i")) {
      return List.of(source);
    }
    try (Workspace workspace = build.workspace()) {
      Path headerList = workspace.write("headers.d", new byte[0]);
      List<String> command = new ArrayList<>(List.of(build.toolchain().gcc()));
      command.addAll(flags);
      command.addAll(List.of("-M", "-MG", "-MT", "unit", "-MF", headerList.toString()));
      command.addAll(List.of("-xc", "-dumpbase", "unit", Disk.argument(source)));
      workspace.run(command);
      Set<Path> read = Headers.listedIn(Disk.text(Disk.read(headerList)));
      read.add(source);
      return List.copyOf(Headers.withRivals(read, Headers.foldersIn(flags)));
    }
  }

  private byte[] orBadInput(Purpose purpose, Path source, List<String> ownFlags) {
    try {
      return run(purpose, source, ownFlags);
    } catch (RefusedException e) {
      throw new BadInputException(e.messages(), e);
    }
  }

  private byte[] run(Purpose purpose, Path source, List<String> ownFlags) throws RefusedException {
    List<String> flags = flags(ownFlags);
    StringBuilder messages = new StringBuilder();
    List<byte[]> sections =
        build.cached(
            keyOf(purpose, source, flags),
            workspace -> compile(workspace, purpose, source, flags, messages));
    if (sections.isEmpty()) {
      throw new RefusedException(messages.toString());
    }
    return sections.getFirst();
  }

  private static String keyOf(Purpose purpose, Path source, List<String> flags) {
    List<String> key = new ArrayList<>(flags);
    key.add(System.getenv("CPATH") + ":" + System.getenv("C_INCLUDE_PATH"));
    return Build.keyOf(purpose, source, key);
  }

  /** The user's folders and macros win over the project's. */
  private List<String> flags(List<String> ownFlags) {
    List<String> flags = new ArrayList<>(FLAGS);
    if (build.toolchain().series() >= FIRST_STRICT_SERIES) {
      flags.add("-fpermissive");
    }
    flags.addAll(target.compiler().flags());
    for (Path folder : includeFolders) {
      flags.add("-I" + Disk.argument(folder));
    }
    flags.addAll(ownFlags);
    for (String macro : macros) {
      flags.add("-D" + macro);
    }
    return flags;
  }

  private Build.Product compile(
      Workspace workspace,
      Purpose purpose,
      Path source,
      List<String> flags,
      StringBuilder messages) {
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
    arguments.add(source.toString().endsWith(".i") ? "-xcpp-output" : "-xc");
    // GCC passes the bare name on to its back end, where one that starts with @ names a file of
    // options.
    arguments.addAll(List.of("-dumpbase", "unit", Disk.argument(compiled)));
    Workspace.Result result = build.compile(workspace, purpose, arguments);
    if (result.status() != 0) {
      String complaint = result.complaint();
      messages.append(complaint.startsWith("error: ") ? source + ": " + complaint : complaint);
      return Build.Product.NONE;
    }
    Set<Path> read = Headers.listedIn(Disk.text(Disk.read(headerList)));
    read.remove(compiled);
    read.add(source);
    return new Build.Product(
        List.of(Build.pluginOutput(workspace)), Headers.withRivals(read, Headers.foldersIn(flags)));
  }
}
