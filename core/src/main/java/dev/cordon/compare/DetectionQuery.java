package dev.cordon.compare;

import dev.cordon.check.result.EntryResult;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.property.Violation;
import java.util.List;
import java.util.Optional;

/**
 * What the detectors are asked for one row.
 *
 * @param cases the input that triggers the fault, or else samples; none if the entry point cannot
 *     run
 */
record DetectionQuery(EntryResult result, Optional<Finding> finding, List<NativeCase> cases) {
  Optional<Violation> fault() {
    return finding.map(Finding::violation);
  }
}
