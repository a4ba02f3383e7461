package dev.cordon.compare;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.compare.alarm.Alarm;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.property.Property;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks a native detector about a fault, or about an entry point that seems to have none. */
record NativeDetection(
    NativeProgram program, CheckSetup setup, ScratchFolder scratch, Duration limit) {
  DetectionCell ask(NativeTool tool, DetectionQuery query) throws IOException {
    try {
      Optional<Violation> fault = query.fault();
      if (fault.isPresent()) {
        checkCanSee(tool, fault.get(), setup.project());
        return about(fault.get(), run(tool, query.cases().getFirst()));
      }
      return aboutAny(tool, query.cases());
    } catch (UnavailableException e) {
      return DetectionCell.unavailable(e.reason());
    }
  }

  NativeRun run(NativeTool tool, NativeCase chosen) throws UnavailableException, IOException {
    if (tool == NativeTool.MSAN && setup.project().sourcesIn(Language.C).isEmpty()) {
      throw cannotInstrumentAda();
    }
    return NativeRun.of(program, tool, chosen, scratch, limit);
  }

  static void checkCanSee(NativeTool tool, Violation fault, Project project)
      throws UnavailableException {
    boolean involvesAda =
        isInAda(fault.place(), project)
            || (fault.property() == Property.VALID_INIT
                && fault.history().stream().anyMatch(event -> isInAda(event.place(), project)));
    if (tool == NativeTool.MSAN && involvesAda) {
      throw cannotInstrumentAda();
    }
  }

  static DetectionCell about(Violation fault, NativeRun run) {
    Optional<Alarm> alarm = run.alarmAbout(fault);
    if (alarm.isPresent()) {
      return DetectionCell.found(alarm.get().text());
    }
    if (run.obstacle().isPresent()) {
      return DetectionCell.unavailable(run.obstacle().get());
    }
    return DetectionCell.missed(
        run.alarms().isEmpty() ? "" : "reports something else: " + run.alarms().getFirst().text());
  }

  /** Clean if a sample ran to its end, and none raised an alarm of a checked property. */
  private DetectionCell aboutAny(NativeTool tool, List<NativeCase> samples)
      throws UnavailableException, IOException {
    List<String> obstacles = new ArrayList<>();
    for (NativeCase sample : samples) {
      NativeRun run = run(tool, sample);
      Optional<Alarm> alarm = run.alarms().stream().filter(this::isViolation).findFirst();
      if (alarm.isPresent()) {
        boolean mayBeBlind =
            tool == NativeTool.MSAN && !setup.project().sourcesIn(Language.ADA).isEmpty();
        return mayBeBlind
            ? DetectionCell.unavailable(
                "it cannot see what Ada initialised, and reports " + alarm.get().text())
            : DetectionCell.found(alarm.get().text());
      }
      run.obstacle().ifPresent(obstacles::add);
    }
    return obstacles.size() < samples.size()
        ? DetectionCell.CLEAN
        : DetectionCell.unavailable(obstacles.getFirst());
  }

  private boolean isViolation(Alarm alarm) {
    return alarm.place().isPresent()
        && alarm.properties().stream().anyMatch(setup.settings().specification()::checks);
  }

  private static boolean isInAda(Violation.Place place, Project project) {
    return Language.of(place.file()).equals(Optional.of(Language.ADA))
        || project.adaFiles().stream()
            .anyMatch(each -> each.file().toString().equals(place.file()));
  }

  private static UnavailableException cannotInstrumentAda() {
    return new UnavailableException("MemorySanitizer cannot instrument Ada");
  }
}
