package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.LoweringContext;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Symbol;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the passes over firmware need to know of the whole program. */
public interface LinkedProgram extends LoweringContext {
  /** The functions and variables of the program's own sources and of the user's models. */
  List<Declaration> ownDefinitions();

  /** What one of those sources defines under this name. */
  @Nullable Declaration ownDefinition(String linkName);

  /** Whether one of those sources declares a symbol of this name and uses it. */
  boolean mentions(String linkName);

  Symbol symbolOf(Declaration definition);

  /** The code of one of those functions, as yet without interrupts; null for any other. */
  @Nullable Body uninterruptedBody(Function function);

  /** A global that no source defines. */
  Symbol global(String linkName, String name, Supplier<Global.Definition> definition);

  /** The source of a C function after the preprocessor, with the definitions of its macros. */
  String preprocessedSourceOf(Declaration function);

  /** The stack that a call of one of those functions takes. */
  long frameBytesOf(Declaration function);
}
