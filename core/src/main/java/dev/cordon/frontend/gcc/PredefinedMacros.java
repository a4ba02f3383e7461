package dev.cordon.frontend.gcc;

import dev.cordon.project.FlagTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Replaces flags such as {@code -O2} by the macros that they predefine, so that the text that is
 * compiled is the project's while the code stays unoptimised. GCC tells which macros those are.
 *
 * @param base the flags that every C file gets
 * @param machine those that Cordon gives for the target; a build's own {@code -m32} replaces them
 */
record PredefinedMacros(CachedBuild build, List<String> base, List<String> machine) {
  /** With optimisation, glibc's headers would put inline and fortified code before its models. */
  private static final String FEATURES =
      """
      #pragma push_macro("__OPTIMIZE__")
      #undef __OPTIMIZE__
      #include_next <features.h>
      #pragma pop_macro("__OPTIMIZE__")
      """;

  /** The flags, with definitions in front and without those that only give macros. */
  List<String> inPlaceOfFlags(List<String> flags) throws CCompiler.RefusedException {
    List<String> kept = new ArrayList<>();
    List<String> asBuilt = new ArrayList<>(base);
    List<String> asChecked = new ArrayList<>(base);
    asBuilt.addAll(flags.contains("-m32") ? List.of() : machine);
    asChecked.addAll(machine);
    for (String flag : flags) {
      switch (FlagTable.of(flag)) {
        case MACROS_ONLY -> asBuilt.add(flag);
        case KEEP -> List.of(kept, asBuilt, asChecked).forEach(list -> list.add(flag));
        default -> kept.add(flag);
      }
    }
    if (kept.size() == flags.size()) {
      return flags;
    }
    Map<String, String> wanted = macros(asBuilt);
    Map<String, String> present = macros(asChecked);
    List<String> changes = new ArrayList<>();
    present.forEach(
        (name, value) ->
            changes.addAll(value.equals(wanted.get(name)) ? List.of() : List.of("-U" + name)));
    wanted.forEach(
        (name, value) ->
            changes.addAll(
                value.equals(present.get(name)) ? List.of() : List.of("-D" + name + "=" + value)));
    if (wanted.containsKey("__OPTIMIZE__") && !flags.contains("-nostdinc")) {
      Path header = build.publish(new TreeMap<>(Map.of("features.h", FEATURES))).getFirst();
      changes.add("-isystem" + DiskAccess.folderOf(header));
    }
    changes.addAll(kept);
    return changes;
  }

  private Map<String, String> macros(List<String> flags) throws CCompiler.RefusedException {
    List<String> command = new ArrayList<>(List.of(build.toolchain().gcc()));
    command.addAll(flags);
    // Without -nostdinc, the list would hold what stdc-predef.h derives from it.
    command.addAll(List.of("-nostdinc", "-dM", "-E", "-xc", "/dev/null"));
    StringBuilder complaint = new StringBuilder();
    List<byte[]> listing =
        build.cached(
            String.join("\0", command),
            workspace -> {
              Workspace.Result result = workspace.run(command);
              complaint.append(result.complaint());
              return result.status() == 0
                  ? new CachedBuild.Product(List.of(DiskAccess.bytes(result.output())), List.of())
                  : CachedBuild.Product.NONE;
            });
    if (listing.isEmpty()) {
      throw new CCompiler.RefusedException(complaint.toString());
    }
    Map<String, String> macros = new TreeMap<>();
    for (String line : DiskAccess.text(listing.getFirst()).split("\n", -1)) {
      String[] words = line.split(" ", 3);
      if (words.length == 3 && words[0].equals("#define") && !words[1].contains("(")) {
        macros.put(words[1], words[2]);
      }
    }
    return macros;
  }
}
