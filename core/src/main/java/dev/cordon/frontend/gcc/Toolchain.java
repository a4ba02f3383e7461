package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.target.Compilers;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One GCC, and Cordon's plugin for it. That of this machine leads to the cross compilers. */
public final class Toolchain {
  private static final int TESTED_SERIES = 12;

  private final Installation installation;
  private final CompileCache cache;
  private final String gcc;
  private final String identity;
  private final InstallationTimer preparation;
  private final Compilers.Gcc wanted;
  private final Map<List<String>, Toolchain> family;
  private volatile @Nullable String version;
  private @Nullable Path plugin;

  private final ToolLimits limits;

  public Toolchain(Installation installation) {
    this(installation, ToolLimits.none());
  }

  public Toolchain(Installation installation, ToolLimits limits) {
    this(
        installation,
        limits,
        Compilers.Gcc.NATIVE,
        new InstallationTimer(),
        new ConcurrentHashMap<>());
    cache.sweep();
    family.put(wanted.programs(), this);
  }

  private Toolchain(
      Installation installation,
      ToolLimits limits,
      Compilers.Gcc wanted,
      InstallationTimer preparation,
      Map<List<String>, Toolchain> family) {
    this.wanted = wanted;
    this.limits = limits;
    this.preparation = preparation;
    this.family = family;
    this.installation = installation;
    this.cache = new CompileCache(installation.cache(), installation.prebuilt());
    File compiler = GccSearch.find(wanted);
    this.gcc = compiler.getPath();
    StringBuilder parts = new StringBuilder(gcc).append(Manifest.stampOf(compiler));
    for (Path source : DiskAccess.list(installation.plugin(), ".cc", ".h")) {
      parts.append(Checksum.of(DiskAccess.read(source)));
    }
    this.identity = Checksum.of(parts.toString());
  }

  /** The toolchain of another compiler, which shares this one's time of preparation. */
  public Toolchain of(Compilers.Gcc other) {
    Toolchain known = family.get(other.programs());
    return known != null
        ? known
        : family.computeIfAbsent(
            other.programs(), _ -> new Toolchain(installation, limits, other, preparation, family));
  }

  boolean isCross() {
    return !wanted.programs().isEmpty();
  }

  /** The packages that bring a part of this compiler, given what they are for the machine's own. */
  String packagesFor(String ofNativeCompiler) {
    return wanted.programs().isEmpty() ? ofNativeCompiler : wanted.packages();
  }

  /** A program that comes with the compiler, such as {@code gnatbind}. */
  String tool(String name) {
    return wanted.programs().isEmpty() ? name : sibling(name).getPath();
  }

  private File sibling(String name) {
    File compiler = new File(gcc);
    return new File(compiler.getParent(), compiler.getName().replace("gcc", name));
  }

  /** Such as {@code 12.2.0}. */
  public String version() {
    String known = version;
    if (known == null) {
      CachedBuild build = new CachedBuild(this, Instant.now().plus(Duration.ofMinutes(1)), _ -> {});
      known = DiskAccess.text(build.cached("version", this::askVersion).getFirst());
      version = known;
    }
    return known;
  }

  /** The first number of the version. */
  int series() {
    return Integer.parseInt(version().substring(0, (version() + ".").indexOf('.')));
  }

  public boolean isTested() {
    return series() == TESTED_SERIES;
  }

  /** What a verdict takes for granted under any other compiler than the tested one. */
  public String doubt() {
    return "GCC %s (%s) works as GCC %s does; Cordon is tested with GCC %3$s only"
        .formatted(version(), gcc, TESTED_SERIES);
  }

  private CachedBuild.Product askVersion(Workspace workspace) {
    if (workspace.run(List.of(gcc, "--version")).output().contains("clang")) {
      throw new BadInputException(gcc + " is Clang; install GCC, and name it in CORDON_GCC");
    }
    String version = workspace.run(List.of(gcc, "-dumpfullversion")).orBadInput().strip();
    if (!version.matches("\\d{1,3}(\\.\\d+)*")) {
      throw new BadInputException(gcc + " does not tell its version as GCC does");
    }
    return new CachedBuild.Product(List.of(DiskAccess.bytes(version)), List.of());
  }

  public Installation installation() {
    return installation;
  }

  /** How long this run has spent on what is made once for each installation. */
  public Duration timeOfPreparation() {
    return preparation.time();
  }

  InstallationTimer preparation() {
    return preparation;
  }

  ToolLimits limits() {
    return limits;
  }

  CompileCache cache() {
    return cache;
  }

  String gcc() {
    return gcc;
  }

  /** Changes whenever the compiler or the plugin's source does. */
  String identity() {
    return identity;
  }

  /** The plugin as a shared object, which is built on first use. */
  synchronized Path plugin(CachedBuild build) {
    Path known = plugin;
    if (known == null) {
      byte[] code =
          new CachedBuild(build, this, List.of())
              .prepared("plugin", workspace -> compilePlugin(build, workspace))
              .getFirst();
      known = cache.publish(Checksum.of(code), "cordon.so", code);
      plugin = known;
    }
    return known;
  }

  /** The path of a file that comes with the compiler. */
  Path ownFile(Workspace workspace, String name) {
    return Path.of(workspace.run(List.of(gcc, "-print-file-name=" + name)).orBadInput().strip());
  }

  /** All sources are compiled as one, since reading GCC's headers takes most of the time. */
  private CachedBuild.Product compilePlugin(CachedBuild build, Workspace workspace) {
    build.announce("building the GCC plugin");
    Path headers = ownFile(workspace, "plugin").resolve("include");
    if (!headers.isAbsolute() || !Files.exists(headers.resolve("gcc-plugin.h"))) {
      String version = workspace.run(List.of(gcc, "-dumpversion")).orBadInput().strip();
      throw new BadInputException(
          "GCC's plugin headers are missing; install "
              + packagesFor("gcc-" + version + "-plugin-dev"));
    }
    Path output = workspace.file("cordon.so");
    List<String> command =
        new ArrayList<>(
            List.of(cppCompiler(), "-std=gnu++17", "-shared", "-fPIC", "-fno-rtti", "-s", "-pipe"));
    command.addAll(List.of("-isystem", headers.toString(), "-o", output.toString()));
    for (Path source : DiskAccess.list(installation.plugin(), ".cc")) {
      command.addAll(List.of("-include", source.toString()));
    }
    command.addAll(List.of("-x", "c++", "/dev/null"));
    Workspace.Result result = workspace.run(command);
    if (result.status() != 0) {
      String cause = isTested() ? "" : "; it is tested with GCC " + TESTED_SERIES + " only";
      throw new BadInputException(
          result.complaint() + "\nCordon's plugin does not build for GCC " + version() + cause);
    }
    return new CachedBuild.Product(List.of(DiskAccess.read(output)), List.of());
  }

  /** The plugin shares GCC's C++ library, so it is built by GCC's sibling where there is one. */
  private String cppCompiler() {
    File sibling = sibling("g++");
    return wanted.programs().isEmpty() && !sibling.getPath().equals(gcc) && sibling.canExecute()
        ? sibling.getPath()
        : "g++";
  }
}
