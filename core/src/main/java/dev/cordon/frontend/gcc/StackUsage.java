package dev.cordon.frontend.gcc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Asks GCC's back end for the sizes of frames, with {@code -fstack-usage}. */
final class StackUsage {
  /** A copy that the optimiser has specialised has a suffix, as in {@code send.constprop}. */
  private static final Pattern LINE = Pattern.compile("(?m):([^:.\\t]+)[^:\\t]*\\t(\\d{1,15})\\t");

  private StackUsage() {}

  static Map<String, Long> of(CachedBuild build, Path source, List<String> flags) {
    List<byte[]> listing =
        build.cached(
            "frames " + CachedBuild.keyOf(ExportKind.CODE, source, flags),
            workspace -> measure(build, workspace, source, flags));
    Map<String, Long> sizes = new HashMap<>();
    for (byte[] text : listing) {
      LINE.matcher(DiskAccess.text(text))
          .results()
          .forEach(line -> sizes.merge(line.group(1), Long.parseLong(line.group(2)), Math::max));
    }
    return sizes;
  }

  private static CachedBuild.Product measure(
      CachedBuild build, Workspace workspace, Path source, List<String> flags) {
    Path headers = workspace.file("headers.d");
    List<String> command = new ArrayList<>(List.of(build.toolchain().gcc(), "-S", "-fstack-usage"));
    command.addAll(flags);
    command.addAll(List.of("-MD", "-MT", "unit", "-MF", headers.toString()));
    command.addAll(List.of("-o", workspace.file("unit.s").toString()));
    command.addAll(List.of("-dumpbase", "unit", "-xc", DiskAccess.argument(source)));
    if (workspace.run(command).status() != 0 || !Files.exists(workspace.file("unit.su"))) {
      return CachedBuild.Product.NONE;
    }
    return new CachedBuild.Product(
        List.of(DiskAccess.read(workspace.file("unit.su"))),
        HeaderDependencies.listedIn(DiskAccess.text(DiskAccess.read(headers))));
  }
}
