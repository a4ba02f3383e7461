package dev.cordon.fuzz.mutation;

import dev.cordon.jit.ComparisonListener;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Records the comparisons of a traced run. Of a comparison in a loop it keeps the first and the
 * last iterations.
 */
public final class OperandLog implements ComparisonListener {
  /** Enough for the cases of a large switch, which share a site. */
  private static final int MOST_OF_A_SITE = 32;

  private static final int MOST_WORDS = 256;
  private static final int TURN = 2;

  /** The operands at one site: the first half stays, and the second half is a ring. */
  private static final class Site {
    final long[] left = new long[MOST_OF_A_SITE];
    final long[] right = new long[MOST_OF_A_SITE];
    final long[] time = new long[MOST_OF_A_SITE];
    int bits;
    int count;
  }

  /** The rank counts the later comparisons at the same site. */
  private record Timed(int rank, long time, ComparedOperands.Numbers numbers) {}

  private final List<@Nullable Site> sites = new ArrayList<>();
  private final List<Site> reached = new ArrayList<>();
  private final LinkedHashSet<List<String>> words = new LinkedHashSet<>();
  private long clock;

  @Override
  public void numbers(int number, int bits, long left, long right) {
    if (left == right) {
      return;
    }
    Site site = site(number);
    int half = MOST_OF_A_SITE / 2;
    int slot = site.count < half ? site.count : half + site.count % half;
    if (site.count++ == 0) {
      reached.add(site);
    }
    site.bits = bits;
    site.left[slot] = left;
    site.right[slot] = right;
    site.time[slot] = clock++;
  }

  @Override
  public void bytes(int site, byte[] left, int leftLength, byte[] right, int rightLength) {
    String one = new String(left, 0, leftLength, StandardCharsets.ISO_8859_1);
    String other = new String(right, 0, rightLength, StandardCharsets.ISO_8859_1);
    if (!one.equals(other)) {
      words.addFirst(List.of(other, one));
      words.addFirst(List.of(one, other));
    }
    while (words.size() > MOST_WORDS) {
      words.removeLast();
    }
  }

  /**
   * What was heard since the last call, each pair in both directions. The sites take turns, so that
   * a late loop does not use up the trials.
   */
  public ComparedOperands take() {
    List<Timed> heard = new ArrayList<>();
    for (Site site : reached) {
      int kept = Math.min(site.count, MOST_OF_A_SITE);
      for (int i = 0; i < kept; i++) {
        int later = 0;
        for (int other = 0; other < kept; other++) {
          later += site.time[other] > site.time[i] ? 1 : 0;
        }
        heard.add(
            new Timed(
                later,
                site.time[i],
                new ComparedOperands.Numbers(site.bits, site.left[i], site.right[i])));
      }
      site.count = 0;
    }
    heard.sort(
        Comparator.comparingInt((Timed each) -> each.rank() / TURN)
            .thenComparingLong(each -> -each.time()));
    Set<ComparedOperands.Numbers> numbers = new LinkedHashSet<>();
    for (Timed each : heard) {
      numbers.add(each.numbers());
      numbers.add(each.numbers().swapped());
    }
    List<ComparedOperands.Words> pairs = new ArrayList<>();
    for (List<String> pair : words) {
      pairs.add(new ComparedOperands.Words(pair.getFirst(), pair.getLast()));
    }
    reached.clear();
    words.clear();
    return new ComparedOperands(List.copyOf(numbers), pairs);
  }

  private Site site(int number) {
    while (sites.size() <= number) {
      sites.add(null);
    }
    Site site = sites.get(number);
    if (site == null) {
      site = new Site();
      sites.set(number, site);
    }
    return site;
  }
}
