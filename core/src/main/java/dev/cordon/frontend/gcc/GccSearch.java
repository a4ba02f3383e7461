package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import dev.cordon.target.Compilers;
import dev.cordon.target.TargetMachine;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds a compiler: the one that {@code CORDON_GCC} names, or else one on the search path. */
final class GccSearch {
  private GccSearch() {}

  static File find(Compilers.Gcc wanted) {
    String chosen = Objects.requireNonNullElse(System.getenv("CORDON_GCC"), "");
    boolean isNative = wanted.programs().isEmpty();
    if (!chosen.isEmpty() && (isNative ? !isCross(chosen) : isOneOf(wanted, chosen))) {
      return onPath(chosen).stream()
          .findFirst()
          .orElseThrow(() -> new BadInputException("CORDON_GCC names no program: " + chosen));
    }
    List<File> found = new ArrayList<>();
    for (String name : isNative ? List.of("gcc") : wanted.programs()) {
      found.addAll(onPath(name));
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          isNative
              ? "GCC is missing; install gcc and g++"
              : wanted.programs().getFirst() + " is missing; install " + wanted.packages());
    }
    for (File compiler : isNative ? List.<File>of() : found) {
      if (hasPluginHeaders(compiler)) {
        return compiler;
      }
    }
    return found.getFirst();
  }

  private static boolean isCross(String program) {
    for (TargetMachine target : TargetMachine.ALL) {
      Compilers all = target.compilers();
      if (isOneOf(all.c(), program)
          || (all.ada().isPresent() && isOneOf(all.ada().get(), program))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOneOf(Compilers.Gcc wanted, String program) {
    return wanted.programs().stream().anyMatch(new File(program).getName()::startsWith);
  }

  /** They lie in {@code lib/gcc/MACHINE/VERSION/plugin}, beside the compiler's own folder. */
  private static boolean hasPluginHeaders(File compiler) {
    String machine = compiler.getName().substring(0, compiler.getName().indexOf("-gcc"));
    for (String folder : List.of("../lib/gcc/", "../lib/gcc-cross/")) {
      File[] versions = new File(compiler.getParent(), folder + machine).listFiles();
      for (File version : Objects.requireNonNullElse(versions, new File[0])) {
        if (new File(version, "plugin/include/gcc-plugin.h").isFile()) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<File> onPath(String name) {
    List<File> found = new ArrayList<>();
    for (String folder : Objects.requireNonNullElse(System.getenv("PATH"), "").split(":", -1)) {
      File candidate =
          name.contains("/") ? new File(name) : new File(folder.isEmpty() ? "." : folder, name);
      if (candidate.isFile() && candidate.canExecute()) {
        found.add(candidate.getAbsoluteFile());
      }
    }
    return found;
  }
}
