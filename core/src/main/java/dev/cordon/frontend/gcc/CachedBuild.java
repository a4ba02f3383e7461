package dev.cordon.frontend.gcc;

import dev.cordon.target.Compilers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** One piece of compiling, with its deadline. It makes only what the cache lacks. */
public final class CachedBuild {
  /** What a tool made, and the files whose change makes it stale. */
  record Product(List<byte[]> sections, Collection<Path> inputs) {
    /** Stands for a failure, which is not kept. */
    static final Product NONE = new Product(List.of(), List.of());

    boolean isNone() {
      return sections.isEmpty() && inputs.isEmpty();
    }
  }

  /** Optimisation would erase faults, and so would the assumption that nothing wraps or is null. */
  private static final List<String> COMMON_FLAGS =
      List.of("-O0", "-fno-builtin", "-fwrapv-pointer", "-fno-delete-null-pointer-checks");

  private static final String PLUGIN_OUTPUT = "plugin.out";

  private final Toolchain toolchain;
  private final Instant deadline;
  private final Consumer<String> progress;
  private final Manifest manifest;
  private final List<String> machineFlags;

  public CachedBuild(Toolchain toolchain, Instant deadline, Consumer<String> progress) {
    this.toolchain = toolchain;
    this.deadline = deadline;
    this.progress = progress;
    this.manifest = new Manifest();
    this.machineFlags = List.of();
  }

  CachedBuild(CachedBuild other, Toolchain toolchain, List<String> machineFlags) {
    this(other, toolchain, machineFlags, other.deadline, other.progress);
  }

  private CachedBuild(
      CachedBuild other,
      Toolchain toolchain,
      List<String> machineFlags,
      Instant deadline,
      Consumer<String> progress) {
    this.toolchain = toolchain;
    this.deadline = deadline;
    this.progress = progress;
    this.manifest = other.manifest;
    this.machineFlags = machineFlags;
  }

  /** The same piece of work, for another compiler. */
  public CachedBuild using(Compilers.Gcc compiler) {
    return new CachedBuild(this, toolchain.of(compiler), compiler.flags());
  }

  /** A further piece of work for the same compiler, of which nobody is told. */
  CachedBuild until(Instant later) {
    return new CachedBuild(this, toolchain, machineFlags, later, _ -> {});
  }

  /** What makes the compiler compile for the target. */
  List<String> machineFlags() {
    return machineFlags;
  }

  /** Puts generated files, by their names, into a folder of their own. */
  public List<Path> publish(SortedMap<String, String> files) {
    String group = Checksum.of(files.toString());
    List<Path> paths = new ArrayList<>();
    for (Map.Entry<String, String> file : files.entrySet()) {
      paths.add(toolchain.cache().publish(group, file.getKey(), DiskAccess.bytes(file.getValue())));
    }
    return paths;
  }

  /** A build for the many small parts of one step, which is announced in their place. */
  CachedBuild within(String step) {
    toolchain.plugin(this);
    announce(step);
    return until(deadline);
  }

  Toolchain toolchain() {
    return toolchain;
  }

  void announce(String step) {
    progress.accept(step);
  }

  /**
   * Refuses a source that is too large. The plugin is built first, so that steps are announced in
   * the order in which they run.
   */
  void announceCompiling(Path source) {
    CompileLimits.checkSize(source, CompileLimits.SOURCE_BYTES, source.toString());
    toolchain.plugin(this);
    announce(
        "compiling " + (source.startsWith(toolchain.cache().folder()) ? "generated code" : source));
  }

  List<byte[]> cached(String key, Function<Workspace, Product> maker) {
    Optional<List<byte[]>> entry = currentEntry(key);
    if (entry.isPresent()) {
      return entry.get().subList(0, entry.get().size() - 1);
    }
    long started = System.currentTimeMillis();
    Product product;
    try (Workspace workspace = workspace()) {
      product = maker.apply(workspace);
    }
    Optional<byte[]> record = Manifest.record(product.inputs(), started);
    if (record.isPresent() && !product.isNone()) {
      List<byte[]> sections = new ArrayList<>(product.sections());
      sections.add(record.get());
      toolchain.cache().write(fullKey(key), sections);
    }
    return product.sections();
  }

  /** The files that a product was made from, if the cache holds it and it is up to date. */
  Optional<List<Path>> inputsOf(String key) {
    return currentEntry(key).map(entry -> Manifest.filesOf(entry.getLast()));
  }

  Workspace workspace() {
    return new Workspace(
        toolchain.cache(), this::deadline, toolchain.limits(), CompileLimits.COMPILER_MEMORY_BYTES);
  }

  private Optional<List<byte[]>> currentEntry(String key) {
    Optional<List<byte[]>> entry = toolchain.cache().read(fullKey(key));
    return entry.isPresent() && manifest.holds(entry.get().getLast()) ? entry : Optional.empty();
  }

  private String fullKey(String key) {
    return toolchain.identity() + machineFlags + "\n" + key;
  }

  /** As {@link #cached}, for what is made once for each installation. */
  List<byte[]> prepared(String key, Function<Workspace, Product> maker) {
    return cached(key, workspace -> toolchain.preparation().measure(() -> maker.apply(workspace)));
  }

  private Instant deadline() {
    return deadline.plus(toolchain.preparation().time());
  }

  /** A cache key for a compilation, whose relative paths depend on the working folder. */
  static String keyOf(ExportKind purpose, Path source, List<String> flags) {
    boolean isAnchored = source.isAbsolute();
    for (String flag : flags) {
      isAnchored &= !flag.startsWith("-I") || flag.startsWith("-I/");
    }
    String folder = isAnchored ? "" : System.getProperty("user.dir");
    return String.join("\0", purpose.name(), folder, source.toString(), String.join("\0", flags));
  }

  /** Runs GCC with the plugin, whose output {@link #pluginOutput} then gives. */
  Workspace.Result compile(Workspace workspace, ExportKind purpose, List<String> arguments) {
    List<String> command =
        new ArrayList<>(List.of(toolchain.gcc(), "-S", "-o", workspace.file("unit.s").toString()));
    command.addAll(COMMON_FLAGS);
    command.add("-fplugin=" + toolchain.plugin(this));
    command.add(
        "-fplugin-arg-cordon-" + purpose.pluginArgument() + "=" + workspace.file(PLUGIN_OUTPUT));
    command.addAll(arguments);
    return workspace.run(command);
  }

  static byte[] pluginOutput(Workspace workspace) {
    Path output = workspace.file(PLUGIN_OUTPUT);
    CompileLimits.checkSize(output, CompileLimits.EXPORT_BYTES, "the compiler's export of a unit");
    return DiskAccess.read(output);
  }
}
