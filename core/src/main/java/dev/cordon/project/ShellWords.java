package dev.cordon.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Splits text into words at blanks that are not quoted. Nothing is expanded or run. */
public final class ShellWords {
  private static final int MOST_RESPONSE_FILES = 100;
  private static final int LARGEST_RESPONSE_FILE = 1 << 24;

  private ShellWords() {}

  /** What keeps blanks within a word. */
  public enum Quoting {
    /** Single quotes, double quotes and backslashes, as in the shell. */
    SHELL,
    /** Double quotes alone; apostrophes and backslashes stand for themselves. */
    DOUBLE_QUOTES
  }

  /** The words of a shell command. */
  static List<String> split(String command) {
    return split(command, Quoting.SHELL);
  }

  /** Throws {@link BadInputException} where a quote stays open. */
  public static List<String> split(String command, Quoting quoting) {
    boolean isShell = quoting == Quoting.SHELL;
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean isInWord = false;
    char quote = 0;
    for (int index = 0; index < command.length(); index++) {
      char character = command.charAt(index);
      if (isShell
          && character == '\\'
          && index + 1 < command.length()
          && escapes(quote, command, index)) {
        word.append(command.charAt(++index));
        isInWord = true;
      } else if (quote != 0
          ? character == quote
          : character == '"' || (isShell && character == '\'')) {
        quote = quote != 0 ? 0 : character;
        isInWord = true;
      } else if (quote != 0 || !Character.isWhitespace(character)) {
        word.append(character);
        isInWord = true;
      } else if (isInWord) {
        words.add(word.toString());
        word.setLength(0);
        isInWord = false;
      }
    }
    if (quote != 0) {
      throw new BadInputException("a quotation mark is not closed");
    }
    if (isInWord) {
      words.add(word.toString());
    }
    return words;
  }

  /** The words, with those of the file in place of each {@code @FILE}. */
  static List<String> withResponseFiles(List<String> words, Path folder) {
    List<String> expanded = new ArrayList<>(words);
    int files = 0;
    int index = 0;
    while (index < expanded.size()) {
      if (!expanded.get(index).startsWith("@")) {
        index++;
      } else if (++files > MOST_RESPONSE_FILES) {
        throw new BadInputException(
            "it uses more than " + MOST_RESPONSE_FILES + " response files; does one name itself?");
      } else {
        expanded.addAll(index, split(read(folder.resolve(expanded.remove(index).substring(1)))));
      }
    }
    return expanded;
  }

  private static boolean escapes(char quote, String command, int backslash) {
    return quote == 0 || (quote == '"' && "\"\\$`".indexOf(command.charAt(backslash + 1)) >= 0);
  }

  private static String read(Path file) {
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_RESPONSE_FILE) {
        throw new BadInputException(
            "the response file " + file + " is missing or above 16 MB; build the project once");
      }
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    } catch (IOException e) {
      throw new BadInputException("cannot read the response file " + file, e);
    }
  }
}
