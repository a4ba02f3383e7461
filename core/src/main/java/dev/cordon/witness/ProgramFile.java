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

  /** The first call for input on a line that does not end before a column. */
  Optional<Call> firstCall(int line, int column) {
    if (lines.isEmpty()) {
      lines = new String(content, StandardCharsets.ISO_8859_1).lines().toList();
    }
    String text = line >= 1 && line <= lines.size() ? lines.get(line - 1) : "";
    Matcher call = Pattern.compile("\\b(\\w++)\\s*+\\(\\s*+\\)").matcher(text);
    while (call.find()) {
      if (call.end() >= column && WitnessConstants.returnsItsChoice(call.group(1))) {
        return Optional.of(new Call(call.group(1), call.start() + 1, call.end()));
      }
    }
    return Optional.empty();
  }
}
