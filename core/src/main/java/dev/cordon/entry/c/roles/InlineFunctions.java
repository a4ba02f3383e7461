package dev.cordon.entry.c.roles;

import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.frontend.RejectedFile;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Omission;
import dev.cordon.project.SourceFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes the static functions of a library's public headers callable. They are compiled as a client
 * sees them: in a file that only includes the headers, and gives each function an external alias.
 */
public final class InlineFunctions {
  private static final String ALIAS = "__cordon_inline_";

  /** Many headers count on their client for these. */
  private static final String PRELUDE = "#include <stddef.h>\n#include <stdint.h>\n";

  /**
   * How headers are compiled.
   *
   * @param wrapper a file without functions that includes them, and may configure them first
   */
  private record View(List<String> flags, Optional<Path> wrapper) {}

  private final Instant deadline;
  private final List<SignatureNode> descriptions = new ArrayList<>();
  private Codebase codebase;

  /** {@code units} holds the signatures of the project's C files. */
  public InlineFunctions(
      Codebase codebase, Map<SourceFile, SignatureNode> units, Instant deadline) {
    this.codebase = codebase;
    this.deadline = deadline;
    Set<Path> waiting =
        PublicHeaders.withInlineFunctions(
            List.copyOf(units.values()), codebase.project().request().focus());
    Map<View, Set<Path>> byView = new LinkedHashMap<>();
    units.forEach(
        (source, unit) -> {
          boolean isWrapper =
              unit.children("subprogram").stream().allMatch(function -> function.has("static"));
          View view =
              new View(
                  source.flags(),
                  Optional.of(source.file().toAbsolutePath()).filter(_ -> isWrapper));
          for (SignatureNode function : unit.children("subprogram")) {
            Path header = PublicHeaders.pathOf(function);
            if (function.has("static") && waiting.remove(header)) {
              byView.computeIfAbsent(view, _ -> new LinkedHashSet<>()).add(header);
            }
          }
        });
    byView.forEach((view, headers) -> addOrOmit(List.copyOf(headers), view));
  }

  /** The codebase in which the aliases are defined. */
  public Codebase codebase() {
    return codebase;
  }

  /** The signatures of the added files. */
  public List<SignatureNode> descriptions() {
    return descriptions;
  }

  /** A client may well call what cannot be compiled here, so that rules out a proof. */
  private void addOrOmit(List<Path> headers, View view) {
    try {
      add(headers, view);
    } catch (BadInputException e) {
      if (headers.size() > 1) {
        headers.forEach(header -> addOrOmit(List.of(header), view));
        return;
      }
      Path header = headers.getFirst();
      String reason = RejectedFile.of(header, String.valueOf(e.getMessage())).reason();
      codebase =
          codebase.omitting(
              new Omission(header, Set.of(), "it has inline functions, but on its own " + reason));
    }
  }

  private void add(List<Path> headers, View view) {
    String fileName = "cordon_inline" + descriptions.size() + ".c";
    StringBuilder text = new StringBuilder(PRELUDE);
    view.wrapper
        .map(List::of)
        .orElse(headers)
        .forEach(header -> text.append("#include \"" + header + "\"\n"));
    SignatureNode description =
        SignatureNode.parse(
            codebase.signatures(
                new GeneratedSource(fileName, text.toString()), view.flags, deadline),
            "H" + descriptions.size());
    List<SignatureNode> functions = description.children("subprogram");
    if (functions.stream().anyMatch(function -> !function.has("static"))) {
      // Such a header is the library's body, and its static functions are private.
      if (headers.size() > 1) {
        headers.forEach(header -> addOrOmit(List.of(header), view));
      }
      return;
    }
    for (SignatureNode function : functions) {
      if (headers.contains(PublicHeaders.pathOf(function))) {
        text.append(
            "extern __typeof__(%1$s) %2$s%1$s __attribute__((alias(\"%3$s\")));\n"
                .formatted(function.name(), ALIAS, function.text("link")));
        function.annotate("link", ALIAS + function.name());
        function.annotate("aliased", "1");
      }
    }
    codebase =
        codebase.withOwn(new GeneratedSource(fileName, text.toString()), view.flags, deadline);
    descriptions.add(description);
  }
}
