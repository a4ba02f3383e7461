package dev.cordon.check.setup;

import dev.cordon.entry.contract.Caller;
import dev.cordon.frontend.Stubs;
import dev.cordon.project.Project;
import dev.cordon.property.Settings;
import java.util.Set;

/**
 * All that decides how a program behaves, apart from its entry point and its input.
 *
 * @param stubbed the functions without a body that the user lets return any value
 */
public record CheckSetup(Project project, Settings settings, Set<String> stubbed, Caller caller) {
  public Stubs stubs() {
    return new Stubs(
        stubbed,
        switch (settings.specification().rules()) {
          case STRICT -> Stubs.Default.NONE;
          case SV_COMP -> Stubs.Default.POINTER_FREE;
        });
  }
}
