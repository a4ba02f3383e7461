package dev.cordon.frontend;

import dev.cordon.frontend.abi.CallType;
import dev.cordon.frontend.lower.AdapterLowering;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.ir.Body;
import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Function;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds what a call of some type enters, and makes an adapter where the function's type differs.
 */
final class CallAdapters {
  private final Linker linker;
  private final SymbolResolver definitions;
  private final Map<Function, Declaration> declarations = new ConcurrentHashMap<>();
  private final Map<String, CallAdapter> byType = new ConcurrentHashMap<>();

  CallAdapters(Linker linker, SymbolResolver definitions) {
    this.linker = linker;
    this.definitions = definitions;
  }

  /** A function that is never registered, such as a stub, is entered by every call as it is. */
  void register(Function function, Declaration definition) {
    declarations.put(function, definition);
  }

  CallAdapter forCaller(CallType caller) {
    String description = caller.description();
    byType.putIfAbsent(description, new OfType(caller, description));
    return byType.get(description);
  }

  /** The body of an indirect function, for a caller of this type. */
  Body throughResolver(Declaration function, CallType caller) {
    return new AdapterLowering(linker, caller).forwardThrough(linker.resolvedAddressOf(function));
  }

  private final class OfType implements CallAdapter {
    private final CallType caller;
    private final String description;
    private final Map<Function, Function> entries = new ConcurrentHashMap<>();

    OfType(CallType caller, String description) {
      this.caller = caller;
      this.description = description;
    }

    @Override
    public Function entryTo(Function callee) {
      Function entry = entries.get(callee);
      if (entry == null) {
        entry = find(callee);
        entries.put(callee, entry);
      }
      return entry;
    }

    /** Such a call passes its arguments one by one, so an adapter packs any variable ones. */
    private Function find(Function callee) {
      Declaration definition = declarations.get(callee);
      if (definition == null) {
        return callee;
      }
      CallType type = CallType.ofDefinition(definition, linker.target());
      boolean isIndirect = definition.resolver() != null;
      if (!isIndirect
          && !type.isVariadic()
          && (!definitions.hasRealType(definition) || caller.suits(type, linker.target()))) {
        return callee;
      }
      return (Function)
          linker.function(
              callee.linkName() + "@" + description,
              callee.name(),
              Function.Owner.LIBRARY,
              () ->
                  isIndirect
                      ? throughResolver(definition, caller)
                      : new AdapterLowering(linker, caller).adapt(callee, type));
    }
  }
}
