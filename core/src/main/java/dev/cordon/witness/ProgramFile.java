package dev.cordon.witness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source file that a witness speaks of. Columns count bytes from 1. */
final class ProgramFile {
  /** A call without arguments, and the column of its closing parenthesis. */
  record Call(String function, int start, int end) {}

  private static final Pattern HEAD =
      Pattern.compile("\\s*((if|while|for|switch)\\s*\\(.*\\)|(else|do)\\s|(case\\b.*|\\w+\\s*):)");

  private final Path path;
  private final byte[] content;
  private List<String> lines = List.of();

  ProgramFile(Path path) throws IOException {
    this.path = path;
    this.content = Files.readAllBytes(path);
  }

  String name() {
    return path.toString();
  }

  boolean isNamed(String file) {
    return path.normalize().equals(Path.of(file).normalize());
  }

  String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Where the call that starts at a place ends; empty if a macro stands there. */
  OptionalInt endOfCall(String function, int line, int column) {
    Optional<Call> call = firstCall(line, column);
    return call.isPresent()
            && call.get().start() == column
            && call.get().function().equals(function)
        ? OptionalInt.of(call.get().end())
        : OptionalInt.empty();
  }

  /**
   * Where the innermost statement around a place starts; empty if that may be on an earlier line.
   */
  OptionalInt startOfStatement(int line, int column) {
    String text = lineAt(line);
    int start = 0;
    int depth = 0;
    for (int at = 0; at < Math.min(column - 1, text.length()); at++) {
      char next = text.charAt(at);
      if (next == '"' || next == '\'' || next == '/') {
        return OptionalInt.empty();
      }
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
      boolean endsHead = HEAD.matcher(text).region(start, at + 1).matches();
      start = depth == 0 && (";{}".indexOf(next) >= 0 || endsHead) ? at + 1 : start;
    }
    String rest = text.substring(start);
    boolean isWhole =
        depth >= 0 && !rest.isBlank() && (start > 0 || lineAt(line - 1).matches("(.*[;{}])?\\s*"));
    return isWhole
        ? OptionalInt.of(text.length() - rest.stripLeading().length() + 1)
        : OptionalInt.empty();
  }

  /** Where the loop starts in whose condition a place lies. */
  OptionalInt startOfLoop(int line, int column) {
    OptionalInt start = startOfStatement(line, column);
    String text = lineAt(line);
    if (start.isEmpty() || column > text.length() || start.getAsInt() > column) {
      return OptionalInt.empty();
    }
    boolean endsDoLoop = text.substring(0, start.getAsInt() - 1).strip().endsWith("}");
    String head = text.substring(start.getAsInt() - 1, column - 1);
    return head.matches("(while\\s*\\(|for\\s*\\([^;]*;)[^;]*") && !endsDoLoop
        ? start
        : OptionalInt.empty();
  }

  /** Like {@link #startOfStatement}, for one that is no loop, nor a macro that may hold one. */
  OptionalInt startOfPlainStatement(int line, int column) {
    OptionalInt start = startOfStatement(line, column);
    boolean mayBeLoop =
        start.isPresent()
            && lineAt(line).substring(start.getAsInt() - 1).matches("(for|while|do|[A-Z_]+)\\b.*");
    return mayBeLoop ? OptionalInt.empty() : start;
  }

  private String lineAt(int line) {
    if (lines.isEmpty()) {
      lines = new String(content, StandardCharsets.ISO_8859_1).lines().toList();
    }
    return line >= 1 && line <= lines.size() ? lines.get(line - 1) : "";
  }

  /** The first call for input on a line that does not end before a column. */
  Optional<Call> firstCall(int line, int column) {
    String text = lineAt(line);
    Matcher call = Pattern.compile("\\b(\\w++)\\s*+\\(\\s*+\\)").matcher(text);
    while (call.find()) {
      if (call.end() >= column && WitnessConstants.returnsItsChoice(call.group(1))) {
        return Optional.of(new Call(call.group(1), call.start() + 1, call.end()));
      }
    }
    return Optional.empty();
  }
}
