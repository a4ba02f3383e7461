package dev.cordon.project;

import dev.cordon.target.DataModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a project's own build compiles one file.
 *
 * @param words the compiler, perhaps after a launcher such as ccache, and its arguments
 */
record CompileCommand(Path file, Path folder, List<String> words) {
  /** CMake and Meson keep the objects of each target in a folder of its own. */
  private static final Pattern TARGET =
      Pattern.compile("(.*CMakeFiles/[^/]+\\.dir|.*[^/]\\.p)/.*\\.o(bj)?");

  private static final Pattern CPP_COMPILER = Pattern.compile(".*(g|c|clang)\\+\\+[-.\\d]*");
  private static final Pattern MICROSOFT_COMPILER = Pattern.compile("(clang-)?cl(\\.exe)?");

  boolean isC() {
    Optional<String> language = valueOf("-x").filter(name -> !name.equals("none"));
    if (language.isPresent()) {
      return language.get().equals("c") || language.get().equals("cpp-output");
    }
    return Language.of(file.toString()).equals(Optional.of(Language.C))
        && programs().stream().noneMatch(name -> CPP_COMPILER.matcher(name).matches());
  }

  SourceFile source(SourceFile.Role role) {
    List<String> flags = new ArrayList<>(processor().map(CrossTarget::flags).orElse(List.of()));
    boolean usesSlashes =
        programs().stream().anyMatch(name -> MICROSOFT_COMPILER.matcher(name).matches());
    List<String> arguments = new ArrayList<>(words);
    if (usesSlashes) {
      arguments.replaceAll(word -> word.replaceFirst("^/FI", "-include"));
      arguments.replaceAll(word -> word.replaceFirst("^/(?=[DIU])", "-"));
    }
    flags.addAll(CFlags.allowed(arguments, folder));
    Matcher target = TARGET.matcher(valueOf("-o").orElse(""));
    return new SourceFile(
        file,
        Language.C,
        role,
        List.copyOf(flags),
        target.matches() ? Set.of(folder.resolve(target.group(1)).toString()) : Set.of());
  }

  /** The one that a cross compiler is named after, or is told to compile for. */
  Optional<CrossTarget> processor() {
    List<String> names = new ArrayList<>(programs());
    valueOf("-target").or(() -> valueOf("--target=")).ifPresent(names::addFirst);
    return names.stream().flatMap(name -> CrossTarget.named(name).stream()).findFirst();
  }

  Optional<DataModel> dataModel() {
    for (String word : words.reversed()) {
      if (word.equals("-m32") || word.startsWith("-mabi=ilp32")) {
        return Optional.of(DataModel.ILP32);
      }
      if (word.equals("-m64") || word.startsWith("-mabi=lp64")) {
        return Optional.of(DataModel.LP64);
      }
    }
    return processor().map(CrossTarget::dataModel);
  }

  /** The words before the first flag, without their folders. */
  private List<String> programs() {
    return words.stream()
        .takeWhile(word -> !word.startsWith("-"))
        .map(word -> word.substring(word.lastIndexOf('/') + 1))
        .filter(name -> !name.equals(String.valueOf(file.getFileName())))
        .toList();
  }

  private Optional<String> valueOf(String option) {
    for (int index = words.size() - 1; index >= 0; index--) {
      String word = words.get(index);
      if (word.equals(option) && index + 1 < words.size()) {
        return Optional.of(words.get(index + 1));
      }
      if (word.startsWith(option)) {
        return Optional.of(word.substring(option.length()));
      }
    }
    return Optional.empty();
  }
}
