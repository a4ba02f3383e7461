package dev.cordon.frontend.gcc;

import dev.cordon.frontend.cbmc.CbmcTranslation;
import dev.cordon.project.BadInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Exports C files. */
public record CCompiler(CachedBuild build, List<Path> includeFolders, List<String> macros) {
  private static final List<String> FLAGS =
      List.of(
          "-std=gnu17",
          "-w",
          "-fmax-errors=20",
          "-U_FORTIFY_SOURCE",
          "-fcommon",
          "-ftrack-macro-expansion=0",
          // The parser would compute the length of a constant string from any offset, unread.
          "-D__builtin_strlen(s)=(__builtin_constant_p(__builtin_strlen(s)) ? __builtin_strlen(s)"
              + " : __builtin_strlen(__extension__(const char *){s}))");

  /** The flags define a macro of this name, which a preprocessed file needs too. */
  private static final String FOLDED_BUILTIN = "__builtin_strlen";

  /** From this GCC on, implicit declarations and conversions are errors by default. */
  private static final int FIRST_STRICT_SERIES = 14;

  /** GCC does not compile a file. */
  public static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    RefusedException(String messages) {
      super(messages);
    }

    public String messages() {
      return String.valueOf(getMessage());
    }
  }

  /**
   * What a unit is made from.
   *
   * @param rest changes with whatever else decides its text
   */
  public record Dependencies(List<Path> files, String rest) {}

  /** The export of a file that must compile. */
  public byte[] exportOrFail(Path source, List<String> ownFlags) {
    return orBadInput(ExportKind.CODE, source, ownFlags);
  }

  public byte[] export(Path source, List<String> ownFlags) throws RefusedException {
    return run(ExportKind.CODE, source, ownFlags);
  }

  /** The plugin's description of the functions that a file declares. */
  public String signatures(Path source, List<String> ownFlags) {
    return DiskAccess.text(orBadInput(ExportKind.SIGNATURES, source, ownFlags));
  }

  /** A file's flags, with macros in place of those that would change the generated code. */
  public List<String> unoptimised(List<String> ownFlags) {
    try {
      return withMacros(ownFlags);
    } catch (RefusedException e) {
      throw new BadInputException(e.messages(), e);
    }
  }

  /**
   * What GCC reads for a source, even if it does not compile. The cache knows that for what it
   * holds; otherwise only the preprocessor runs.
   */
  public Dependencies dependencies(Path source, List<String> ownFlags) {
    List<String> flags;
    try {
      flags = flags(ownFlags);
    } catch (RefusedException e) {
      return new Dependencies(List.of(source), e.messages());
    }
    Preprocessor preprocessor = new Preprocessor(build, source, flags);
    List<Path> files =
        build.inputsOf(keyOf(ExportKind.CODE, source, flags)).orElseGet(preprocessor::files);
    return HeaderProbes.in(files, flags).hasComputed()
        ? new Dependencies(usersFiles(preprocessor.files()), preprocessor.fingerprint())
        : new Dependencies(usersFiles(files), "");
  }

  /** The files that a source includes, apart from the system's and Cordon's. */
  public Set<Path> ownHeaders(Path source, List<String> ownFlags) {
    Path home = build.toolchain().installation().runtime();
    return dependencies(source, ownFlags).files().stream()
        .filter(
            file ->
                !file.equals(source)
                    && !file.startsWith(home)
                    && !Manifest.isSystemFile(file.toString()))
        .map(file -> file.toAbsolutePath().normalize())
        .collect(Collectors.toSet());
  }

  /** The text that the compiler sees, with the definitions of macros. */
  public String preprocessed(Path source, List<String> ownFlags) throws RefusedException {
    List<String> flags = flags(ownFlags);
    flags.add("-dD");
    return new Preprocessor(build, source, flags).text();
  }

  /**
   * The stack that each function of a file takes, by its name, as GCC compiles it at the project's
   * own level of optimisation. Empty if GCC does not get that far.
   */
  public Map<String, Long> frameSizes(Path source, List<String> ownFlags) throws RefusedException {
    List<String> flags = flags(ownFlags);
    ownFlags.stream().filter(flag -> flag.startsWith("-O")).forEach(flags::add);
    return StackUsage.of(build, source, flags);
  }

  private List<Path> usersFiles(List<Path> places) {
    Path cache = build.toolchain().cache().folder();
    return places.stream()
        .filter(file -> file.toFile().isFile() && !file.startsWith(cache))
        .toList();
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
    String key = keyOf(purpose, source, flags);
    Function<Workspace, CachedBuild.Product> maker =
        workspace -> compile(workspace, purpose, source, flags, messages);
    List<byte[]> sections = build.cached(key, maker);
    // No list of files tells what a macro asks __has_include about, so the text is compared.
    if (sections.size() > 1) {
      String text = new Preprocessor(build, source, flags).fingerprint();
      if (!text.equals(DiskAccess.text(sections.getLast()))) {
        sections = build.cached(key + text, maker);
      }
    }
    if (sections.isEmpty()) {
      throw new RefusedException(messages.toString());
    }
    return sections.getFirst();
  }

  private static String keyOf(ExportKind purpose, Path source, List<String> flags) {
    List<String> key = new ArrayList<>(flags);
    key.add(HeaderDependencies.searchVariables());
    return CachedBuild.keyOf(purpose, source, key);
  }

  /**
   * Puts Cordon's wrappers before the headers through which allocators talk to ASan and Valgrind.
   * One for a header that the machine lacks would mislead {@code __has_include}.
   */
  private List<String> annotationHeaders() {
    Path folder = build.toolchain().installation().runtime().resolve("annotations");
    List<String> flags =
        new ArrayList<>(List.of("-isystem", DiskAccess.argument(folder.resolve("asan"))));
    if (build.toolchain().isCross()) {
      flags.addAll(List.of("-isystem", DiskAccess.argument(folder.resolve("embedded"))));
    } else if (Files.exists(Path.of("/usr/include/valgrind/valgrind.h"))) {
      flags.addAll(List.of("-isystem", DiskAccess.argument(folder.resolve("valgrind"))));
    }
    return flags;
  }

  /** The user's folders and macros win over the project's. */
  private List<String> flags(List<String> ownFlags) throws RefusedException {
    List<String> flags = new ArrayList<>(FLAGS);
    if (build.toolchain().series() >= FIRST_STRICT_SERIES) {
      flags.add("-fpermissive");
    }
    flags.addAll(build.machineFlags());
    for (Path folder : includeFolders) {
      flags.add("-I" + DiskAccess.argument(folder));
    }
    flags.addAll(withMacros(ownFlags));
    flags.addAll(annotationHeaders());
    for (String macro : macros) {
      flags.add("-D" + macro);
    }
    return flags;
  }

  private List<String> withMacros(List<String> ownFlags) throws RefusedException {
    return ownFlags.isEmpty()
        ? ownFlags
        : new PredefinedMacros(build, FLAGS, build.machineFlags()).inPlaceOfFlags(ownFlags);
  }

  /**
   * The file as plain C, if it uses CBMC's extensions. A compile that has failed lists no headers.
   */
  private Optional<String> translation(Path source, List<String> flags, @Nullable Path headerList) {
    boolean mayUse = headerList == null;
    if (headerList != null && !source.startsWith(build.toolchain().installation().runtime())) {
      for (Path file : HeaderDependencies.listedIn(DiskAccess.text(DiskAccess.read(headerList)))) {
        mayUse |=
            !file.startsWith("/usr")
                && file.toFile().isFile()
                && DiskAccess.text(DiskAccess.read(file)).contains(CbmcTranslation.MARK);
      }
    }
    String text = mayUse ? new Preprocessor(build, source, flags).text() : "";
    return text.contains(CbmcTranslation.MARK)
            && !text.matches("(?s).*void\\s+__CPROVER_assume\\b.*")
        ? Optional.of(CbmcTranslation.of(text))
        : Optional.empty();
  }

  private static List<String> asPreprocessed(String text) {
    return text.contains(FOLDED_BUILTIN) ? List.of("-xc", "-undef") : List.of("-xcpp-output");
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
    byte[] text = DiskAccess.read(source);
    Optional<byte[]> renumbered = LineMarkers.withPhysicalLines(source, text);
    Path compiled = source;
    if (renumbered.isPresent()) {
      compiled =
          workspace.write(source.toString().endsWith(".i") ? "copy.i" : "copy.c", renumbered.get());
      arguments.addAll(List.of("-iquote", DiskAccess.argument(DiskAccess.folderOf(source))));
    }
    arguments.addAll(
        source.toString().endsWith(".i") ? asPreprocessed(DiskAccess.text(text)) : List.of("-xc"));
    // GCC passes the bare name on to its back end, where one that starts with @ names a file of
    // options.
    arguments.addAll(List.of("-dumpbase", "unit", DiskAccess.argument(compiled)));
    Workspace.Result result = build.compile(workspace, purpose, arguments);
    Optional<String> translated =
        translation(source, flags, result.status() == 0 ? headerList : null);
    if (translated.isPresent()) {
      Path plain =
          workspace.write("plain.i", translated.get().getBytes(StandardCharsets.ISO_8859_1));
      List<String> again = new ArrayList<>(flags);
      again.addAll(purpose == ExportKind.SIGNATURES ? List.of("-fsyntax-only") : List.of());
      again.addAll(List.of("-xcpp-output", "-dumpbase", "unit", DiskAccess.argument(plain)));
      result = build.compile(workspace, purpose, again);
    }
    if (result.status() != 0) {
      String complaint = result.complaint();
      messages.append(complaint.startsWith("error: ") ? source + ": " + complaint : complaint);
      return CachedBuild.Product.NONE;
    }
    Set<Path> read = HeaderDependencies.listedIn(DiskAccess.text(DiskAccess.read(headerList)));
    if (translated.isPresent()) {
      read.addAll(usersFiles(new Preprocessor(build, source, flags).files()));
    }
    read.remove(compiled);
    read.add(source);
    HeaderProbes probes = HeaderProbes.in(read, flags);
    List<byte[]> sections = new ArrayList<>(List.of(CachedBuild.pluginOutput(workspace)));
    if (probes.hasComputed()) {
      sections.add(DiskAccess.bytes(new Preprocessor(build, source, flags).fingerprint()));
    }
    return new CachedBuild.Product(
        sections, HeaderDependencies.withRivals(read, probes.names(), flags));
  }
}
