package dev.cordon.witness;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.check.verdict.Finding;
import dev.cordon.input.Choice;
import dev.cordon.project.SourceFile;
import dev.cordon.property.LoopInvariant;
import dev.cordon.property.Property;
import dev.cordon.property.Violation;
import dev.cordon.report.json.FindingFile;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a witness says, in either format.
 *
 * @param properties the one that is violated, or all that hold
 * @param specification a statement for each of them
 * @param invariants those of a correctness witness
 * @param run empty for a correctness witness
 */
record Witness(
    List<ProgramFile> files,
    DataModel dataModel,
    Set<Property> properties,
    List<String> specification,
    String creationTime,
    List<Claim> invariants,
    Optional<Run> run) {
  /**
   * A condition at the statement that starts at a column of the place's line.
   *
   * @param isOfLoop whether it holds before each test of that loop, and not only before it starts
   */
  record Claim(
      String condition, ProgramFile file, Violation.Place place, int column, boolean isOfLoop) {
    static Optional<Claim> of(LoopInvariant invariant, ProgramFile file) {
      Violation.Place place = invariant.place();
      OptionalInt loop = file.startOfLoop(place.line(), place.column());
      OptionalInt start =
          loop.isPresent() ? loop : file.startOfPlainStatement(place.line(), place.column());
      return start.stream()
          .mapToObj(at -> new Claim(invariant.condition(), file, place, at, loop.isPresent()))
          .findFirst();
    }
  }

  /**
   * The run that violates the property.
   *
   * @param schedule empty without threads; with them there are no returns
   * @param finding as it is saved; it also holds the input that the formats cannot state
   */
  record Run(
      List<Return> returns,
      List<Violation.ThreadStep> schedule,
      Violation.Place target,
      OptionalInt statementColumn,
      String finding) {}

  /** A call in one of the program's files that returns a choice. */
  record Return(Choice choice, ProgramFile file, Violation.Place place) {
    String equation() {
      return "\\result == " + WitnessConstants.of(choice);
    }
  }

  static Witness ofCorrectness(List<LoopInvariant> invariants, CheckSetup setup, PropertyFile asked)
      throws IOException {
    List<ProgramFile> files = filesOf(setup);
    List<Claim> claims = new ArrayList<>();
    for (LoopInvariant invariant : invariants) {
      holding(invariant.place(), files)
          .flatMap(file -> Claim.of(invariant, file))
          .ifPresent(claims::add);
    }
    Set<Property> properties = EnumSet.copyOf(asked.specification().properties());
    return of(files, setup, asked, properties, claims, Optional.empty());
  }

  static Witness ofViolation(
      Finding finding, CheckSetup setup, PropertyFile asked, WorkingDirectory directory)
      throws IOException {
    List<ProgramFile> files = filesOf(setup);
    Violation violation = finding.violation();
    Violation.Place target = target(violation, files);
    Run run =
        new Run(
            violation.schedule().isEmpty() ? returns(finding, files) : List.of(),
            violation.schedule(),
            target,
            holding(target, files)
                .map(file -> file.startOfStatement(target.line(), target.column()))
                .orElse(OptionalInt.empty()),
            FindingFile.document(finding, setup, directory));
    return of(files, setup, asked, EnumSet.of(violation.property()), List.of(), Optional.of(run));
  }

  private static Witness of(
      List<ProgramFile> files,
      CheckSetup setup,
      PropertyFile asked,
      Set<Property> properties,
      List<Claim> invariants,
      Optional<Run> run) {
    List<String> specification = new ArrayList<>();
    for (Property property : properties) {
      String formula =
          switch (property) {
            case UNREACH_CALL -> "! call(" + asked.specification().errorFunction() + "())";
            case NO_OVERFLOW -> "! overflow";
            case NO_DATA_RACE -> "! data-race";
            default -> property.id();
          };
      specification.add("CHECK( init(" + asked.entry() + "()), LTL(G " + formula + ") )");
    }
    String now = Instant.ofEpochSecond(Instant.now().getEpochSecond()).toString();
    return new Witness(
        files, setup.project().dataModel(), properties, specification, now, invariants, run);
  }

  private static List<ProgramFile> filesOf(CheckSetup setup) throws IOException {
    List<ProgramFile> files = new ArrayList<>();
    for (SourceFile source : setup.project().units()) {
      if (source.role() != SourceFile.Role.MODEL) {
        files.add(new ProgramFile(source.file()));
      }
    }
    return files;
  }

  private static List<Return> returns(Finding finding, List<ProgramFile> files) {
    List<Return> returns = new ArrayList<>();
    List<Optional<Violation.Place>> places = finding.violation().choicePlaces();
    for (int index = 0; index < places.size(); index++) {
      Choice choice = finding.input().choices().get(index);
      Optional<Violation.Place> place = places.get(index);
      if (place.isPresent() && WitnessConstants.canState(choice)) {
        Optional<ProgramFile> file = holding(place.get(), files);
        if (file.isPresent()) {
          returns.add(new Return(choice, file.get(), place.get()));
        }
      }
    }
    return returns;
  }

  /** A fault in a header is placed at the call that leads there. */
  private static Violation.Place target(Violation violation, List<ProgramFile> files) {
    for (Violation.Place place : violation.stack()) {
      Optional<ProgramFile> file = holding(place, files);
      if (file.isPresent()) {
        return new Violation.Place(
            place.function(), file.get().name(), place.line(), place.column());
      }
    }
    return violation.place();
  }

  private static Optional<ProgramFile> holding(Violation.Place place, List<ProgramFile> files) {
    for (ProgramFile file : files) {
      if (file.isNamed(place.file())) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }
}
