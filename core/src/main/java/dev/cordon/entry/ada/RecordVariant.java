package dev.cordon.entry.ada;

import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One combination of the variants of a record: the discriminant ranges that select it, and its
 * components.
 */
record RecordVariant(List<Discriminant> discriminants, List<SignatureNode> components) {
  private static final int MOST_FORMS = 1024;

  /**
   * The combinations that arise when the components and variant parts of a record or variant are
   * added to this one.
   */
  List<RecordVariant> extendedBy(SignatureNode holder) {
    List<SignatureNode> all = new ArrayList<>(components);
    all.addAll(holder.children("component"));
    List<RecordVariant> forms = List.of(new RecordVariant(discriminants, all));
    for (SignatureNode part : holder.children("case")) {
      forms = forms.stream().flatMap(form -> form.variants(part).stream()).toList();
      if (forms.size() > MOST_FORMS) {
        throw new NoDriverException("it has more than " + MOST_FORMS + " variants");
      }
    }
    return forms;
  }

  private List<RecordVariant> variants(SignatureNode part) {
    Discriminant selector =
        discriminants.stream()
            .filter(each -> each.item().name().equalsIgnoreCase(part.text("discriminant")))
            .findFirst()
            .orElseThrow(() -> new NoDriverException("it renames a discriminant of its parent"));
    List<RecordVariant> forms = new ArrayList<>();
    List<DiscreteRange> taken = new ArrayList<>();
    for (SignatureNode variant : part.children("variant")) {
      List<DiscreteRange> ranges =
          variant.has("others") ? gaps(selector.range(), taken) : ranges(variant);
      taken.addAll(ranges);
      for (DiscreteRange range : ranges) {
        Discriminant narrowed = selector.within(range);
        if (!narrowed.range().isEmpty()) {
          List<Discriminant> chosen = new ArrayList<>(discriminants);
          chosen.set(chosen.indexOf(selector), narrowed);
          forms.addAll(new RecordVariant(chosen, components).extendedBy(variant));
        }
      }
    }
    return forms;
  }

  private static List<DiscreteRange> ranges(SignatureNode variant) {
    return variant.children("range").stream()
        .map(DiscreteRange::of)
        .map(range -> range.orElseThrow(() -> new NoDriverException("a variant is not static")))
        .filter(range -> !range.isEmpty())
        .toList();
  }

  private static List<DiscreteRange> gaps(DiscreteRange whole, List<DiscreteRange> taken) {
    List<DiscreteRange> gaps = new ArrayList<>();
    BigInteger next = whole.low();
    for (DiscreteRange range :
        taken.stream().sorted(Comparator.comparing(DiscreteRange::low)).toList()) {
      gaps.add(new DiscreteRange(next, range.low().subtract(BigInteger.ONE)));
      next = next.max(range.high().add(BigInteger.ONE));
    }
    gaps.add(new DiscreteRange(next, whole.high()));
    return gaps;
  }
}
