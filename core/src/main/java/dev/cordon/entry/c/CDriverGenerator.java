package dev.cordon.entry.c;

import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.DriverListing;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValueFactory;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.SequenceGenerator;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.frontend.cbmc.CbmcTranslation;
import dev.cordon.project.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;

/** Writes all C drivers as one file. */
public final class CDriverGenerator implements SequenceGenerator {
  /**
   * The start of every file of drivers. {@code padding} is the number of bytes to add to a new
   * block: 1 while an {@link EntryDriver#PADDED} driver makes an argument of a guessed size, and
   * otherwise 0. A client's padded driver sets {@code generous} instead, which pads the guessed
   * blocks alone.
   */
  private static final String PRELUDE =
      """
      #include "sequence.h"
      _Noreturn void exit(int);
      void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
      static int padding, generous, is_backed;
      static void *backed(void *pointer)
      {
          return is_backed ? __cordon_argument_allocate(4096) : pointer;
      }
      static void *padded(void *block, int64_t size)
      {
          if (!padding)
              return block;
          void *larger = __cordon_argument_allocate(size + padding);
          __cordon_copy(larger, block, size);
          return larger;
      }
      static char *padded_string(char *text)
      {
          return padding ? padded(text, __cordon_string_length(text, 1, SIZE_MAX) + 1) : text;
      }
      """;

  /** The external functions that the description of a file holds. */
  public static List<EntryCandidate> candidates(SignatureNode description) {
    return description.children("subprogram").stream()
        .filter(each -> !each.name().startsWith(CbmcTranslation.WRAPPER))
        .filter(each -> !each.has("static") || each.has("aliased"))
        .map(
            each ->
                new EntryCandidate(each.name(), List.of(), profile(each), each.location(), each))
        .toList();
  }

  private static String profile(SignatureNode function) {
    return function.children("parameter").stream()
        .map(parameter -> CTypes.declaration(parameter.type(), parameter.name()))
        .collect(Collectors.joining(", ", "(", function.has("variadic") ? ", ...)" : ")"));
  }

  @Override
  public Language language() {
    return Language.C;
  }

  @Override
  public String draw(DrawFunction function, List<String> operands) {
    return "__cordon_argument_%s(%s)"
        .formatted(function.name().toLowerCase(Locale.ROOT), String.join(", ", operands));
  }

  @Override
  public String select(String selector, List<String> alternatives) {
    StringBuilder code = new StringBuilder("switch (" + selector + ") {\n");
    for (int i = 0; i < alternatives.size(); i++) {
      code.append("case " + i + ":\n" + (alternatives.get(i) + "break;").indent(4));
    }
    return code + "}\n";
  }

  @Override
  public String returnNullIfZero(String number) {
    return "if (!" + number + ")\n    return;\n";
  }

  @Override
  public ValueFactory factory(SignatureNode type, FactoryRegistry factories) {
    return switch (type.text("family")) {
      case "integer" -> new CIntegerFactory(type);
      case "float" -> new CFloatFactory(type);
      case "array" -> new CArrayFactory(type);
      case "struct", "union" -> new CAggregateFactory(type, factories);
      case "pointer" -> pointer(type, type.item("target"), factories);
      default -> throw new NoDriverException("complex and vector types are not supported");
    };
  }

  private static ValueFactory pointer(
      SignatureNode type, SignatureNode target, FactoryRegistry factories) {
    if (target.is("function")) {
      return factories.isForClient()
          ? new CClientCallbackFactory(type)
          : new CCallbackFactory(type);
    }
    if (target.text("tag").equals("_IO_FILE")) {
      return new CFileFactory(type);
    }
    if (target.has("character")) {
      return new CStringFactory(type);
    }
    return CTypes.isByte(target) && !target.is("void")
        ? new UnsizedBufferFactory(type)
        : new CPointerFactory(type);
  }

  @Override
  public EntryDriver call(SignatureNode subprogram, FactoryRegistry factories) {
    return new CDriver(subprogram, factories);
  }

  @Override
  public EntryDriver step(CallRoles roles, FactoryRegistry factories) {
    return new CCallStep(roles, factories);
  }

  @Override
  public String loop(String linkName, SequencedMap<Long, String> steps, Optional<String> omission) {
    return CCallStep.loop(linkName, steps, omission);
  }

  @Override
  public ClientProgram program(
      List<DecodedCall> calls, SequencedMap<CallbackPlan, List<String>> callbacks) {
    return CClientProgram.of(calls, callbacks);
  }

  @Override
  public DriverListing listing(
      Map<SignatureNode, String> drivers,
      Map<SignatureNode, String> types,
      String loops,
      FactoryRegistry factories) {
    DriverListing listing = new DriverListing();
    listing.add(PRELUDE);
    types.keySet().forEach(type -> listing.add(type, factories.of(type).declarations()));
    types.forEach(listing::add);
    drivers.forEach(listing::add);
    listing.add(loops);
    return listing;
  }

  @Override
  public List<GeneratedSource> sources(String listing) {
    return List.of(new GeneratedSource("cordon_drivers.c", listing));
  }
}
