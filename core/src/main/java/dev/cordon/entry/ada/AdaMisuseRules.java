package dev.cordon.entry.ada;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.effects.CodeLine;
import dev.cordon.entry.effects.EffectAnalysis;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.sequence.MisuseRules;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * In Ada, a precondition that no aspect states shows as a null or an unset part of an object that
 * is not set up, or as an assertion about a record that the client has filled.
 */
record AdaMisuseRules(List<CallRoles> calls, EffectAnalysis analysis, Contracts contracts)
    implements MisuseRules {
  private static final Set<String> INITIALISERS =
      Set.of(
          "init",
          "initialize",
          "initialise",
          "create",
          "open",
          "setup",
          "reset",
          "load",
          "connect",
          "set");

  /** These may end an object, but containers also use them to drop an element. */
  private static final Set<String> DELETERS =
      Set.of("delete", "discard", "disconnect", "shutdown", "unload");

  @Override
  public Optional<Precondition> brokenBy(Violation violation, List<DecodedCall> made) {
    if (made.isEmpty()) {
      return Optional.empty();
    }
    if (violation.kind() == FaultKind.ASSERTION_FAILURE) {
      return assertedOfRecord(violation, made.getLast().roles());
    }
    if (violation.kind() != FaultKind.UNINITIALISED_VALUE
        && !violation.message().contains("access check")) {
      return Optional.empty();
    }
    return made.getLast().roles().taken().stream()
        .flatMap(role -> notSetUp(role, made).or(() -> deleted(role, made)).stream())
        .findFirst();
  }

  /** The client has skipped the call that sets the object up, or that call has raised. */
  private Optional<Precondition> notSetUp(HandleRole role, List<DecodedCall> made) {
    List<String> initialisers = initialisersOf(role);
    if (initialisers.isEmpty()
        || !Collections.disjoint(initialisers, MisuseRules.preparing(made, List.of(role)))) {
      return Optional.empty();
    }
    return Optional.of(
        new Precondition(
            "it gets an object that " + initialisers.getFirst() + " has not set up",
            Form.AFTER.line(made.getLast().roles().name(), "", initialisers.getFirst())));
  }

  /** A procedure that sets one part counts only where there is no other. */
  private List<String> initialisersOf(HandleRole role) {
    List<String> initialisers = new ArrayList<>();
    List<String> setters = new ArrayList<>();
    for (CallRoles call : calls) {
      SignatureNode subprogram = call.candidate().subprogram();
      List<String> words = IdentifierWords.of(AdaLibrary.lastName(subprogram));
      boolean isInitialiser =
          call.handles().stream()
                  .anyMatch(other -> other.kind().equals(role.kind()) && other.use() != Use.READS)
              && !subprogram.has("origin")
              && (INITIALISERS.contains(words.getFirst())
                  || INITIALISERS.contains(words.getLast())
                  || !call.given().isEmpty());
      if (isInitialiser) {
        boolean setsPart =
            words.size() > 1 && words.getFirst().equals("set") && call.given().isEmpty();
        (setsPart ? setters : initialisers).add(call.name());
      }
    }
    return initialisers.isEmpty() ? setters : initialisers;
  }

  /** The last call that changed the object took nothing else, and is named as one that ends it. */
  private Optional<Precondition> deleted(HandleRole role, List<DecodedCall> made) {
    long serial = made.getLast().serial(role);
    return made.subList(0, made.size() - 1).reversed().stream()
        .filter(
            call ->
                call.roles().handles().stream()
                    .anyMatch(other -> call.serial(other) == serial && isVariable(call, other)))
        .findFirst()
        .map(call -> call.roles().candidate())
        .filter(
            call ->
                DELETERS.contains(AdaLibrary.lastName(call.subprogram()))
                    && call.subprogram().children("parameter").size() == 1
                    && contracts.about(call.name(), Form.USES).isEmpty())
        .map(
            call ->
                new Precondition(
                    "it goes on with an object after " + call.name(),
                    Form.ENDS.line(
                        call.name(),
                        call.subprogram().children("parameter").getFirst().name(),
                        "")));
  }

  private static boolean isVariable(DecodedCall call, HandleRole role) {
    List<SignatureNode> parameters = call.roles().candidate().subprogram().children("parameter");
    return role.position() >= parameters.size()
        || !parameters.get(role.position()).text("mode").equals("in")
        || parameters.get(role.position()).type().is("access");
  }

  /** An assertion that reads only such records says nothing about the subprogram's own work. */
  private Optional<Precondition> assertedOfRecord(Violation violation, CallRoles call) {
    Set<String> records =
        call.candidate().subprogram().children("parameter").stream()
            .filter(each -> each.type().is("record") && each.text("mode").equals("in"))
            .map(SignatureNode::name)
            .collect(Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
    boolean isOfRecords =
        violation.stack().size() == 1
            && analysis.named(violation.place().function()).stream()
                .map(code -> new CodeLine(code, violation.place().line()).variablesAsserted())
                .flatMap(Optional::stream)
                .anyMatch(read -> !read.isEmpty() && records.containsAll(read));
    return isOfRecords
        ? Optional.of(
            new Precondition(
                "the subprogram asserts this of a record that its caller fills",
                Form.REQUIRES.line(call.name(), "", "CONDITION")))
        : Optional.empty();
  }
}
