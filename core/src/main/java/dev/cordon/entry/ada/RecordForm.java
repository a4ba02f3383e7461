package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One way through the variant parts of a record: what selects it, and what it then holds. */
record RecordForm(List<Discriminant> discriminants, List<Item> components) {
  private static final int MOST_FORMS = 1024;

  /** The forms that follow from this one by the components and variant parts of an item. */
  List<RecordForm> extendedBy(Item holder) {
    List<Item> all = new ArrayList<>(components);
    all.addAll(holder.children("component"));
    List<RecordForm> forms = List.of(new RecordForm(discriminants, all));
    for (Item part : holder.children("case")) {
      forms = forms.stream().flatMap(form -> form.variants(part).stream()).toList();
      if (forms.size() > MOST_FORMS) {
        throw new UnusableException("it has more than " + MOST_FORMS + " variants");
      }
    }
    return forms;
  }

  private List<RecordForm> variants(Item part) {
    Discriminant selector =
        discriminants.stream()
            .filter(each -> each.item().name().equalsIgnoreCase(part.text("discriminant")))
            .findFirst()
            .orElseThrow(() -> new UnusableException("it renames a discriminant of its parent"));
    List<RecordForm> forms = new ArrayList<>();
    List<Range> taken = new ArrayList<>();
    for (Item variant : part.children("variant")) {
      List<Range> ranges = variant.has("others") ? gaps(selector.range(), taken) : ranges(variant);
      taken.addAll(ranges);
      for (Range range : ranges) {
        Discriminant narrowed = selector.within(range);
        if (!narrowed.range().isEmpty()) {
          List<Discriminant> chosen = new ArrayList<>(discriminants);
          chosen.set(chosen.indexOf(selector), narrowed);
          forms.addAll(new RecordForm(chosen, components).extendedBy(variant));
        }
      }
    }
    return forms;
  }

  private static List<Range> ranges(Item variant) {
    return variant.children("range").stream()
        .map(Range::of)
        .map(range -> range.orElseThrow(() -> new UnusableException("a variant is not static")))
        .filter(range -> !range.isEmpty())
        .toList();
  }

  private static List<Range> gaps(Range whole, List<Range> taken) {
    List<Range> gaps = new ArrayList<>();
    BigInteger next = whole.low();
    for (Range range : taken.stream().sorted(Comparator.comparing(Range::low)).toList()) {
      gaps.add(new Range(next, range.low().subtract(BigInteger.ONE)));
      next = next.max(range.high().add(BigInteger.ONE));
    }
    gaps.add(new Range(next, whole.high()));
    return gaps;
  }
}
