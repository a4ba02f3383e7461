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
    CachedBuild build, TargetMachine target, List<Path> includeFolders, List<String> macros) {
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
    return orBadInput(ExportKind.CODE, source, List.of());
  }

  public byte[] export(Path source, List<String> ownFlags) throws RefusedException {
    return run(ExportKind.CODE, source, ownFlags);
  }

  /** The plugin's description of the functions that a file declares. */
  public String signatures(Path source, List<String> ownFlags) {
    return DiskAccess.text(orBadInput(ExportKind.SIGNATURES, source, ownFlags));
  }

  /**
   * The source and the headers that GCC reads for it, even if it does not compile. The cache knows
   * them for what it holds; otherwise only the preprocessor runs.
   */
  public List<Path> filesRead(Path source, List<String> ownFlags) {
    List<String> flags = flags(ownFlags);
    return build
        .inputsOf(keyOf(ExportKind.CODE, source, flags))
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
      command.addAll(List.of("-xc", "-dumpbase", "unit", DiskAccess.argument(source)));
      workspace.run(command);
      Set<Path> read = HeaderDependencies.listedIn(DiskAccess.text(DiskAccess.read(headerList)));
      read.add(source);
      return List.copyOf(HeaderDependencies.withRivals(read, HeaderDependencies.foldersIn(flags)));
    }
  }

  private byte[] orBadInput(ExportKind purpose, Path source, List<String> ownFlags) {
    try {
      return run(purpose, source, ownFlags);
    } catch (RefusedException e) {
      throw new BadInputException(e.messages(), e);
    }
  }

  private byte[] run(ExportKind purpose, Path source, List<String> ownFlags)
      throws RefusedException {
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

  private static String keyOf(ExportKind purpose, Path source, List<String> flags) {
    List<String> key = new ArrayList<>(flags);
    key.add(System.getenv("CPATH") + ":" + System.getenv("C_INCLUDE_PATH"));
    return CachedBuild.keyOf(purpose, source, key);
  }

  /** The user's folders and macros win over the project's. */
  private List<String> flags(List<String> ownFlags) {
    List<String> flags = new ArrayList<>(FLAGS);
    if (build.toolchain().series() >= FIRST_STRICT_SERIES) {
      flags.add("-fpermissive");
    }
    flags.addAll(target.compiler().flags());
    for (Path folder : includeFolders) {
      flags.add("-I" + DiskAccess.argument(folder));
    }
    flags.addAll(ownFlags);
    for (String macro : macros) {
      flags.add("-D" + macro);
    }
    return flags;
  }

  private CachedBuild.Product compile(
      Workspace workspace,
      ExportKind purpose,
      Path source,
      List<String> flags,
      StringBuilder messages) {
    build.announceCompiling(source);
    Path headerList = workspace.write("headers.d", new byte[0]);
    List<String> arguments = new ArrayList<>(flags);
    arguments.addAll(List.of("-MD", "-MT", "unit", "-MF", headerList.toString()));
    if (purpose == ExportKind.SIGNATURES) {
      arguments.add("-fsyntax-only");
    }
    Optional<byte[]> renumbered = LineMarkers.withPhysicalLines(source, DiskAccess.read(source));
    Path compiled = source;
    if (renumbered.isPresent()) {
      compiled =
          workspace.write(source.toString().endsWith(".i") ? "copy.i" : "copy.c", renumbered.get());
      arguments.addAll(List.of("-iquote", DiskAccess.argument(DiskAccess.folderOf(source))));
    }
    arguments.add(source.toString().endsWith(".i") ? "-xcpp-output" : "-xc");
    // GCC passes the bare name on to its back end, where one that starts with @ names a file of
    // options.
    arguments.addAll(List.of("-dumpbase", "unit", DiskAccess.argument(compiled)));
    Workspace.Result result = build.compile(workspace, purpose, arguments);
    if (result.status() != 0) {
      String complaint = result.complaint();
      messages.append(complaint.startsWith("error: ") ? source + ": " + complaint : complaint);
      return CachedBuild.Product.NONE;
    }
    Set<Path> read = HeaderDependencies.listedIn(DiskAccess.text(DiskAccess.read(headerList)));
    read.remove(compiled);
    read.add(source);
    return new CachedBuild.Product(
        List.of(CachedBuild.pluginOutput(workspace)),
        HeaderDependencies.withRivals(read, HeaderDependencies.foldersIn(flags)));
  }
}
