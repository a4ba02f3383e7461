package dev.cordon.entry.c;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Candidate;
import dev.cordon.entry.driver.Dialect;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Factory;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Listing;
import dev.cordon.entry.driver.UnusableException;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.project.Language;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes all C drivers as one file. */
public final class CDialect implements Dialect {
  /** {@code padding} is 1 while a {@link Call#PADDED} driver makes what it guesses the size of. */
  private static final String PRELUDE =
      """
      #include "arguments.h"
      _Noreturn void exit(int);
      static int padding;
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
  public static List<Candidate> candidates(Item description) {
    return description.children("subprogram").stream()
        .map(each -> new Candidate(each.name(), List.of(), profile(each), each.location(), each))
        .toList();
  }

  private static String profile(Item function) {
    return function.children("parameter").stream()
        .map(parameter -> CTypes.declaration(parameter.type(), parameter.name()))
        .collect(Collectors.joining(", ", "(", function.has("variadic") ? ", ...)" : ")"));
  }

  @Override
  public Language language() {
    return Language.C;
  }

  @Override
  public Factory factory(Item type, Factories factories) {
    return switch (type.text("family")) {
      case "integer" -> new IntegerFactory(type);
      case "float" -> new FloatFactory(type);
      case "array" -> new ArrayFactory(type);
      case "struct", "union" -> new AggregateFactory(type, factories);
      case "pointer" -> pointer(type, type.item("target"));
      default -> throw new UnusableException("complex and vector types are not supported");
    };
  }

  private static Factory pointer(Item type, Item target) {
    if (target.is("function")) {
      return new CallbackFactory(type);
    }
    if (target.text("tag").equals("_IO_FILE")) {
      return new FileFactory(type);
    }
    if (target.has("character")) {
      return new StringFactory(type);
    }
    return CTypes.isByte(target) && !target.is("void")
        ? new RoomFactory(type)
        : new PointerFactory(type);
  }

  @Override
  public Call call(Item subprogram, Factories factories) {
    return new CCall(subprogram, factories);
  }

  @Override
  public Listing listing(Map<Item, String> drivers, Set<Item> types, Factories factories) {
    Listing listing = new Listing();
    listing.add(PRELUDE);
    types.forEach(type -> listing.add(type, factories.of(type).declarations()));
    types.forEach(type -> listing.add(type, factories.of(type).definitions()));
    drivers.forEach(listing::add);
    return listing;
  }

  @Override
  public List<GeneratedSource> sources(String listing) {
    return List.of(new GeneratedSource("cordon_drivers.c", listing));
  }
}
