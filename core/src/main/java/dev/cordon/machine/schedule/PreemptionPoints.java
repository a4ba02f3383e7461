package dev.cordon.machine.schedule;

import dev.cordon.machine.race.Site;
import java.util.HashSet;
import java.util.Set;

/**
 * The sites before which a search tries every thread. A site joins them when something that it did
 * has conflicted with an unordered, later operation of another thread, or has ended a path. A
 * search that adds none has left out only orders of operations that commute.
 */
public final class PreemptionPoints {
  private final Set<Site> sites = new HashSet<>();

  public boolean contains(Site site) {
    return sites.contains(site);
  }

  void add(Site site) {
    if (!site.equals(Site.COMMUTING)) {
      sites.add(site);
    }
  }

  public int count() {
    return sites.size();
  }
}
