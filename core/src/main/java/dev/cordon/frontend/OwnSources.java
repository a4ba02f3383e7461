package dev.cordon.frontend;

import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.frontend.gcc.CCompiler;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the sources of a program, and the user's models, define; and what only their compiler can
 * tell.
 */
final class OwnSources {
  private final List<TranslationUnit> units;
  private final CCodebase c;
  private final Supplier<CCompiler> compiler;
  private final Map<TranslationUnit, Map<String, Long>> frames = new ConcurrentHashMap<>();

  OwnSources(CCodebase c, @Nullable AdaCodebase ada, Supplier<CCompiler> compiler) {
    this.c = c;
    this.compiler = compiler;
    units = new ArrayList<>(c.units().keySet());
    for (AdaUnit unit : ada == null ? List.<AdaUnit>of() : ada.units()) {
      if (unit.export().origin() == TranslationUnit.Origin.PROGRAM) {
        units.add(unit.export());
      }
    }
  }

  Project project() {
    return c.project();
  }

  boolean hold(Declaration definition) {
    return definition.unit().origin() == TranslationUnit.Origin.PROGRAM
        || c.units().containsKey(definition.unit());
  }

  /** Without those that another definition of their name replaces. */
  List<Declaration> definitions(SymbolResolver resolver) {
    List<Declaration> prevailing = new ArrayList<>();
    for (TranslationUnit unit : units) {
      for (Declaration definition : unit.definitions()) {
        Declaration winner =
            definition.linkage() == Declaration.Linkage.LOCAL
                ? definition
                : resolver.own(definition.linkName());
        if (winner != null
            && winner.node() == definition.node()
            && !resolver.isReplaced(definition)) {
          prevailing.add(definition);
        }
      }
    }
    return prevailing;
  }

  boolean mention(String linkName) {
    for (TranslationUnit unit : units) {
      if (unit.holdsText(linkName)) {
        return true;
      }
    }
    return false;
  }

  String preprocessed(TranslationUnit unit) {
    SourceFile source = c.units().get(unit);
    try {
      return source == null ? "" : compiler.get().preprocessed(source.file(), source.flags());
    } catch (CCompiler.RefusedException e) {
      throw new BadInputException(e.messages(), e);
    }
  }

  /**
   * On a board every byte of the stack counts. A function that GCC inlines everywhere takes none.
   */
  OptionalLong measuredFrameOf(Declaration function) {
    SourceFile source = c.units().get(function.unit());
    if (source == null
        || source.role() == SourceFile.Role.MODEL
        || !c.project().target().isBoard()) {
      return OptionalLong.empty();
    }
    Map<String, Long> sizes = frames.computeIfAbsent(function.unit(), _ -> measure(source));
    return sizes.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(sizes.getOrDefault(function.name(), 0L));
  }

  private Map<String, Long> measure(SourceFile source) {
    try {
      return compiler.get().frameSizes(source.file(), source.flags());
    } catch (CCompiler.RefusedException e) {
      throw new BadInputException(e.messages(), e);
    }
  }
}
