package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A parameter or a result whose type may be that of a handle. */
record HandleSite(CFunction function, int position, HandlePassing passing) {
  static List<HandleSite> of(CFunction function) {
    List<HandleSite> sites = new ArrayList<>();
    for (int position = 0; position <= function.result(); position++) {
      Optional<HandlePassing> passing = HandlePassing.of(function.typeAt(position));
      if (passing.isPresent() && position < HandleRole.MOST_POSITIONS) {
        sites.add(new HandleSite(function, position, passing.get()));
      }
    }
    sites.removeIf(site -> site.isResult() ? site.isIndirect() : site.isArray());
    return sites;
  }

  String key() {
    return passing.key();
  }

  boolean isResult() {
    return position == function.result();
  }

  boolean isPointer() {
    return passing.form() == HandlePassing.Form.POINTER;
  }

  boolean isIndirect() {
    return passing.form() == HandlePassing.Form.INDIRECT;
  }

  boolean isUntyped() {
    return passing.object().is("void");
  }

  int index() {
    return function.index(position);
  }

  Effects effects() {
    return function.effects();
  }

  /** Its name in a contract. */
  String name() {
    return isResult() ? "result" : function.parameters().get(position).name();
  }

  private boolean isArray() {
    List<SignatureNode> parameters = function.parameters();
    SignatureNode parameter = parameters.get(position);
    boolean precedesLength =
        position + 1 < parameters.size()
            && IdentifierWords.saysLength(parameters.get(position + 1));
    return parameter.has("counter")
        || parameter.has("count")
        || (precedesLength
            && !parameter.type().has("headed")
            && !passing.key().toLowerCase(Locale.ROOT).contains(name().toLowerCase(Locale.ROOT))
            && (name().matches(".+[^sui]s")
                || (isUntyped() && (position > 0 || isLast(position + 1)))));
  }

  private boolean isLast(int other) {
    return other + 1 == function.result() && name().matches(".*(buf|data|mem|ptr|src|dst).*");
  }
}
