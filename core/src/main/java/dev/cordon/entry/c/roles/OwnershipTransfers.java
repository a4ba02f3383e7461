package dev.cordon.entry.c.roles;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.effects.Loops;
import java.util.List;

/** Recognises the calls by which something that a handle held becomes the client's. */
record OwnershipTransfers(CFunction function, HandleKinds kinds) {
  /** Whether the result may be the new root or head of what the function has changed. */
  boolean mayReplaceArgument(HandleSite made) {
    return isOpenResult(made)
        && taken().stream()
            .anyMatch(
                other ->
                    other.key().equals(made.key())
                        && function.changes(other.position())
                        && effects().mayReturn(other.index()));
  }

  /** Whether the result is taken out of a container, and is of a type that clients own. */
  boolean isDetached(HandleSite made) {
    HandleType type = kinds.typeOf(made);
    return isOpenResult(made)
        && detaches()
        && (type.isEndable() || type.sources().stream().anyMatch(type::isOwned))
        && !mayReplaceArgument(made)
        && taken().stream()
            .anyMatch(
                holder ->
                    function.changes(holder.position()) && effects().returnsPartOf(holder.index()));
  }

  /** What a function hands out of a handle that it ends can only be the client's. */
  boolean outlivesItsOwner(HandleSite made) {
    return !kinds.typeOf(made).isStated(made, Form.LENDS)
        && taken().stream()
            .filter(other -> kinds.typeOf(other).ending(other).isPresent())
            .anyMatch(
                ended ->
                    made.isResult()
                        ? effects().returnsPartOf(ended.index())
                        : effects().shares(ended.index(), made.index()));
  }

  /** A function that takes an element out without looking for it trusts that it is there. */
  boolean unlinks(HandleSite element, HandleSite container) {
    return (detaches() || kinds.typeOf(element).frees(element))
        && function.changes(container.position())
        && !kinds.typeOf(element).isStated(element, Form.USES)
        && !Loops.areReachedFrom(function.code());
  }

  /** A side may stand before the verb, as in {@code list_rpop}. */
  boolean detaches() {
    return function.words().stream()
        .anyMatch(word -> Vocabulary.DETACH.contains(word) || word.matches("[lr]pop"));
  }

  private boolean isOpenResult(HandleSite made) {
    return made.isResult() && made.isPointer() && !kinds.typeOf(made).isStated(made, Form.LENDS);
  }

  private List<HandleSite> taken() {
    return kinds.sitesOf(function).stream()
        .filter(site -> kinds.typeOf(site).isTaken(site))
        .toList();
  }

  private Effects effects() {
    return function.effects();
  }
}
