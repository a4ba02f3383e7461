package dev.cordon.entry.effects;

import dev.cordon.frontend.StatefulFunctions;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the functions of the C library and of Ada's run time do with their arguments. */
final class LibraryEffects {
  /** Where a size is not constant, a write is taken to cover this much. */
  static final int MOST_BYTES = 1 << 16;

  private static final Pattern ALLOCATES =
      Pattern.compile("(m|c|v|re|aligned_)alloc|reallocarray|memalign|strn?dup|__gnat_malloc");
  private static final Pattern FREES = Pattern.compile("free|realloc|reallocarray|__gnat_free");
  private static final Pattern ONLY_READS =
      Pattern.compile(
          "(str|mem|wcs)(n?len|n?(case)?cmp|r?chr|str|c?spn|pbrk|n?dup)|ato[ilf]|strto.*"
              + "|v?f?printf|f?puts|p?write|fwrite|send(to)?|f?open|__assert.*"
              + "|__gnat_r(aise|check).*|ada__(exceptions|tags|text_io__put).*|system__(img|concat).*"
              + "|.*(raise_assert_failure|raise_exception).*");
  private static final Pattern WRITES_FIRST =
      Pattern.compile(
          "mem(cpy|move|set)|(explicit_)?bzero|st[rp][nl]?(cpy|cat)|v?sn?printf|fgets|fread");

  private LibraryEffects() {}

  static Effects of(String function, Instruction.Call call) {
    String name = function.replaceFirst("^__builtin_", "");
    Effects effects = new Effects();
    effects.libraryUses.add(Effects.LibraryUse.CALLS);
    if (StatefulFunctions.contains(name)) {
      effects.libraryUses.add(Effects.LibraryUse.ALTERS);
    }
    boolean allocates = ALLOCATES.matcher(name).matches();
    boolean frees = FREES.matcher(name).matches();
    boolean writesFirst = WRITES_FIRST.matcher(name).matches();
    boolean onlyReads = ONLY_READS.matcher(name).matches();
    for (int i = 0; i < call.arguments().size(); i++) {
      Region object = Region.parameter(i);
      if (frees && i == 0) {
        effects.freed.add(object);
      } else if (onlyReads || (writesFirst && i > 0)) {
        effects.read.add(object);
        effects.readFirst.put(i, bytes(1));
      } else {
        effects.changed.add(object);
        effects.written.put(i, bytes(writesFirst ? lastNumber(call) : 1));
      }
      if (!allocates && i == 0) {
        effects.results.add(object);
      }
    }
    if (allocates) {
      effects.results.add(Region.RETURNED);
    }
    if (allocates && frees) {
      effects.flows.add(new Effects.Flow(Region.parameter(0).deep(), Region.RETURNED, 0));
    } else if (name.equals("memcpy") || name.equals("memmove")) {
      effects.flows.add(new Effects.Flow(Region.parameter(1).deep(), Region.parameter(0), -1));
      effects.copies.add(new Effects.Flow(Region.parameter(1), Region.parameter(0), -1));
    }
    return effects;
  }

  /** A function of the client's. A pointer that it returns is most often a new block. */
  static Effects ofCallback() {
    Effects effects = new Effects();
    effects.results.add(Region.RETURNED);
    return effects;
  }

  /** Whether a call through a pointer may reach the function. Only the allocator's matter. */
  static boolean fits(String function, Instruction.Call call) {
    String profile =
        call.arguments().stream()
            .map(argument -> argument.type().kind() == Type.Kind.POINTER ? "p" : "n")
            .collect(Collectors.joining("", "", call.result() == null ? "" : "="));
    return switch (function) {
      case "malloc" -> profile.equals("n=");
      case "calloc" -> profile.equals("nn=");
      case "realloc" -> profile.equals("pn=");
      case "free" -> profile.equals("p");
      default -> false;
    };
  }

  private static long lastNumber(Instruction.Call call) {
    return call.arguments().getLast() instanceof Operand.Constant size ? size.low() : 1;
  }

  static BitSet bytes(long count) {
    BitSet bytes = new BitSet();
    bytes.set(0, Math.clamp(count, 0, MOST_BYTES));
    return bytes;
  }
}
