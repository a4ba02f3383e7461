package dev.cordon.frontend;

import dev.cordon.frontend.cbmc.CbmcTranslation;
import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.frontend.gcc.LibraryModels;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.ir.Function;
import dev.cordon.project.BadInputException;
import dev.cordon.project.SourceFile;
import dev.cordon.target.Architecture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which definition a name stands for: the program's, a model's or the Ada run time's. */
final class SymbolResolver {
  static final String BUILTIN = "__builtin_";

  /** These functions are known by name, even where the program gives them a body. */
  private static final String VERIFIER = "__VERIFIER_";

  /** Under this prefix a model serves only what a system header declares. */
  private static final String FROM_HEADER = "__cordon_system_";

  /** Under this prefix a model serves the calls whose result is ignored. */
  private static final String IGNORED = "__cordon_ignored_";

  /** Under this prefix a model reaches the run-time subprogram that it replaces. */
  private static final String REPLACED = "__real_";

  /** Under this prefix a model reaches what the program defines, or else a null pointer. */
  private static final String PROGRAMS = "__cordon_own_";

  /** Under this prefix a model serves the programs that see newlib's or picolibc's headers. */
  private static final String EMBEDDED = "__cordon_embedded_";

  /** With this prefix glibc's headers name {@code printf} and its kin on PowerPC. */
  private static final String WITHOUT_LONG_DOUBLE = "__nldbl_";

  /** These models work on types that only glibc has in this form. */
  private static final Pattern NEEDS_GLIBC =
      Pattern.compile(
          "library:(posix/|threads/|libc/(calendar|strftime|locale|stdio_(open|memory|position))).*");

  /** What every port of FreeRTOS defines, whose kernel the models then replace. */
  private static final String KERNEL = "vTaskStartScheduler";

  private final Map<String, Declaration> own = new HashMap<>();

  /**
   * The names that several files of a project define, each with one of the definitions that was not
   * chosen.
   */
  private final Map<String, Declaration> contested = new HashMap<>();

  private final Map<TranslationUnit, Boolean> kernelUnits = new ConcurrentHashMap<>();
  private final boolean hasTrampolines;
  private final CCodebase c;
  private final LibraryModels models;
  private final @Nullable AdaCodebase ada;

  SymbolResolver(
      List<TranslationUnit> units, CCodebase c, LibraryModels models, @Nullable AdaCodebase ada) {
    this.c = c;
    this.models = models;
    this.ada = ada;
    boolean anyTrampolines = false;
    for (TranslationUnit unit : units) {
      anyTrampolines |= unit.makesTrampolines();
      for (Declaration definition : unit.definitions()) {
        if (definition.linkage() != Declaration.Linkage.LOCAL) {
          own.merge(definition.linkName(), definition, this::prevailing);
        }
      }
    }
    hasTrampolines = anyTrampolines;
  }

  boolean hasTrampolines() {
    return hasTrampolines;
  }

  /** What the project or a generated source defines under this name. */
  @Nullable Declaration own(String linkName) {
    return own.get(linkName);
  }

  @Nullable Declaration model(String linkName) {
    Declaration model = ada == null ? null : ada.models().find(linkName);
    return model != null ? model : models.find(linkName);
  }

  /** The definition for a reference, unless there is none or the Ada run time has it. */
  @Nullable Declaration of(Declaration reference) {
    if (reference.linkage() == Declaration.Linkage.LOCAL) {
      Declaration known =
          reference.linkName().startsWith(VERIFIER) ? model(reference.linkName()) : null;
      return known != null && known.linkage() == Declaration.Linkage.STRONG ? known : reference;
    }
    String name = reference.linkName();
    if (reference.unit().origin() == TranslationUnit.Origin.MODEL && name.startsWith(PROGRAMS)) {
      return own.get(name.substring(PROGRAMS.length()));
    }
    Declaration program = own.get(name);
    if (program != null && isReplaced(program)) {
      return model(name);
    }
    if (keepsItsOwn(reference)) {
      return reference;
    }
    if (rivalsOf(reference).isPresent()) {
      return null;
    }
    if (program != null && isBinding(reference, program)) {
      return program;
    }
    Declaration model = modelFor(reference);
    if (model != null && model.isFunction() && !reference.isFunction()) {
      return program;
    }
    return model == null || (program != null && model.linkage() == Declaration.Linkage.WEAK)
        ? program
        : model;
  }

  /**
   * Whether a definition belongs to a kernel of FreeRTOS, for which the models stand in. Its other
   * functions would work on the kernel's own data, so they count as missing.
   */
  boolean isReplaced(Declaration definition) {
    return own.containsKey(KERNEL)
        && c.project().target().isBoard()
        && definition.unit().origin() == TranslationUnit.Origin.PROGRAM
        && kernelUnits.computeIfAbsent(definition.unit(), this::definesKernelFunction);
  }

  private boolean definesKernelFunction(TranslationUnit unit) {
    for (Declaration definition : unit.definitions()) {
      Declaration model =
          definition.linkage() == Declaration.Linkage.LOCAL ? null : model(definition.linkName());
      if (model != null
          && model.unit().name().startsWith("library:rtos/")
          && model.linkage() != Declaration.Linkage.WEAK) {
        return true;
      }
    }
    return false;
  }

  /** The twin of a model for calls that ignore its result, if the reference means such a model. */
  @Nullable Declaration twinIgnoringResult(Declaration reference) {
    Declaration definition = of(reference);
    return definition != null
            && definition.unit().origin() == TranslationUnit.Origin.MODEL
            && definition.linkage() != Declaration.Linkage.LOCAL
        ? model(IGNORED + definition.linkName())
        : null;
  }

  /** Says which files define a name, where nothing decides between them. */
  Optional<String> rivalsOf(Declaration reference) {
    Declaration loser = contested.get(reference.linkName());
    Declaration winner = own.get(reference.linkName());
    return loser == null || winner == null || !isBinding(reference, winner)
        ? Optional.empty()
        : Optional.of(winner.unit().name() + " and " + loser.unit().name());
  }

  /** A file means its own definition, whatever other programs of the project have. */
  private boolean keepsItsOwn(Declaration reference) {
    return reference.linkage() == Declaration.Linkage.STRONG
        && reference.unit().origin() == TranslationUnit.Origin.PROGRAM
        && contested.containsKey(reference.linkName());
  }

  /** The name under which the Ada run time defines what is referred to. */
  Optional<String> runTimeName(String linkName) {
    String name = linkName.startsWith(REPLACED) ? linkName.substring(REPLACED.length()) : linkName;
    return ada != null && ada.runTime().defines(name) ? Optional.of(name) : Optional.empty();
  }

  /** The name for reports. */
  String nameOf(Declaration definition) {
    Optional<AdaUnit> unit = adaUnit(definition.unit());
    return unit.isPresent() && definition.isFunction()
        ? AdaNames.expanded(definition.name(), unit.get())
        : simpleName(definition.unit(), definition.name());
  }

  /** The source's spelling of the name of a variable or member. */
  String simpleName(TranslationUnit export, String name) {
    Optional<AdaUnit> unit = adaUnit(export);
    return unit.isEmpty() ? name : AdaNames.simple(name, unit.get());
  }

  /**
   * Whether a function has the type that it has in a native build. Generated code and the models
   * below Ada's run time only stand in for it, and SV-COMP's programs declare its functions freely.
   */
  boolean hasRealType(Declaration function) {
    String name = function.linkName();
    return switch (function.unit().origin()) {
      case PROGRAM -> true;
      case MODEL -> !name.startsWith(VERIFIER) && (ada == null || ada.models().find(name) == null);
      case GENERATED, ADA_RUN_TIME -> false;
    };
  }

  Optional<AdaUnit> adaUnit(TranslationUnit export) {
    return ada == null ? Optional.empty() : ada.unitOf(export);
  }

  /** An instance of a generic of the run time is the library's, in whichever unit it is. */
  Function.Owner ownerOf(Declaration function) {
    boolean isOwn =
        function.unit().origin() == TranslationUnit.Origin.PROGRAM
            && !function.linkName().startsWith(CbmcTranslation.WRAPPER)
            && !(ada != null && ada.runTime().holds(function.location().file()));
    if (ada != null && ada.runTime().isTasking(function.unit())) {
      return Function.Owner.TASKING;
    }
    return isOwn ? Function.Owner.PROGRAM : Function.Owner.LIBRARY;
  }

  /** Whether the program's own Ada source declares the variable. */
  boolean isWrittenInAda(Declaration variable) {
    return adaUnit(variable.unit()).isPresent()
        && ownerOf(variable) == Function.Owner.PROGRAM
        && !variable.name().isEmpty();
  }

  /** Whether the program's definition wins even if there is a model. */
  private static boolean isBinding(Declaration reference, Declaration program) {
    String name = reference.linkName();
    return switch (reference.unit().origin()) {
      case PROGRAM, GENERATED ->
          !name.startsWith(VERIFIER) && program.linkage() != Declaration.Linkage.INLINE;
      case MODEL, ADA_RUN_TIME ->
          name.equals("malloc")
              || name.equals("calloc")
              || name.equals("realloc")
              || name.equals("free");
    };
  }

  /**
   * Headers redirect some names, such as {@code scanf}, to a variant that has no model of its own.
   */
  private @Nullable Declaration modelFor(Declaration reference) {
    if (!c.project().target().hasEmbeddedLibrary() || !c.units().containsKey(reference.unit())) {
      return glibcModelFor(reference);
    }
    Declaration model = model(EMBEDDED + reference.linkName());
    if (model != null) {
      return model;
    }
    model = glibcModelFor(reference);
    return model == null || NEEDS_GLIBC.matcher(model.unit().name()).matches() ? null : model;
  }

  private @Nullable Declaration glibcModelFor(Declaration reference) {
    String name = reference.name();
    Declaration model = model(reference.linkName());
    if (model == null && name.startsWith(BUILTIN)) {
      model = model(name.substring(BUILTIN.length()));
      return model != null ? model : model("__cordon_builtin_" + name.substring(BUILTIN.length()));
    }
    if (model == null && c.project().target().architecture() == Architecture.POWER_PC) {
      model = model(WITHOUT_LONG_DOUBLE + reference.linkName());
    }
    boolean isRedirected = model == null && isSystemHeader(reference.location().file());
    if (!isRedirected) {
      return model;
    }
    model = model(name);
    return model != null ? model : model(FROM_HEADER + name);
  }

  private static boolean isSystemHeader(String file) {
    return file.startsWith("/usr/include/") || file.startsWith("/usr/powerpc-linux-gnu/include/");
  }

  /** Models come first. As with an archive, what the user named hides what a project lists. */
  private Declaration prevailing(Declaration first, Declaration second) {
    SourceFile.Role firstRole = c.roleOf(first.unit());
    SourceFile.Role secondRole = c.roleOf(second.unit());
    if ((firstRole == SourceFile.Role.MODEL) != (secondRole == SourceFile.Role.MODEL)) {
      return firstRole == SourceFile.Role.MODEL ? first : second;
    }
    int order = first.linkage().compareTo(second.linkage());
    if (order == 0 && first.linkage() == Declaration.Linkage.STRONG) {
      if (firstRole != secondRole) {
        if (firstRole.compareTo(secondRole) < 0) {
          return first;
        }
        contested.remove(first.linkName());
        return second;
      }
      if (firstRole == SourceFile.Role.NAMED || firstRole == SourceFile.Role.MODEL) {
        throw new BadInputException(
            first.linkName()
                + " is defined twice: in "
                + first.unit().name()
                + " and in "
                + second.unit().name());
      }
      contested.put(first.linkName(), second);
    }
    if (order == 0 && first.linkage() == Declaration.Linkage.COMMON) {
      return second.size() > first.size() ? second : first;
    }
    return order < 0 ? second : first;
  }
}
