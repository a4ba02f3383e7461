package dev.cordon.entry.c.roles;

import dev.cordon.frontend.text.CTokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the project's own tests and examples use its functions. They are read as text, since they
 * often need a test framework or a build of their own.
 */
final class ExampleUses {
  private static final Pattern FOLDER = Pattern.compile("(?i)(test|example|sample|demo)s?");
  private static final int MOST_FOLDERS_UP = 3;
  private static final int MOST_FOLDERS_DOWN = 2;
  private static final int MOST_FILES = 100;
  private static final int LARGEST_FILE = 1 << 18;

  private static final Pattern COMMENT =
      Pattern.compile("(\"(?:\\\\.|[^\"\\\\\\n])*+\")|//.*|/\\*[\\s\\S]*?\\*/");

  private static final Set<String> BEFORE_NO_VARIABLE = Set.of(".", ">", "struct", "union");

  private record Argument(String function, int position) {}

  /** A place where a variable is named, and the argument that it is there, if any. */
  private record Mention(int token, Optional<Argument> argument) {}

  private final Set<String> functions;
  private final Set<Argument> first = new HashSet<>();
  private final Set<Argument> last = new HashSet<>();
  private final Set<Argument> followed = new HashSet<>();

  /** What gets a variable whose members the example itself uses. */
  private final Set<Argument> opened = new HashSet<>();

  ExampleUses(List<CFunction> library) {
    functions = library.stream().map(CFunction::name).collect(Collectors.toSet());
    library.stream()
        .map(function -> PublicHeaders.pathOf(function.node()))
        .flatMap(
            file ->
                Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                    .limit(MOST_FOLDERS_UP))
        .distinct()
        .flatMap(folder -> examplesIn(folder).stream())
        .limit(MOST_FILES)
        .forEach(this::read);
  }

  /** Whether an object that nothing has set goes here first, and then on to other functions. */
  boolean makes(HandleSite site) {
    Argument argument = new Argument(site.function().name(), site.position());
    return first.contains(argument) && !opened.contains(argument);
  }

  /** Whether this is always the last that happens to an object. */
  boolean ends(HandleSite site) {
    Argument argument = new Argument(site.function().name(), site.position());
    return last.contains(argument) && !followed.contains(argument);
  }

  /** A folder that cannot be read gives no hint. */
  private static List<Path> examplesIn(Path folder) {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> children =
        Files.newDirectoryStream(folder, each -> FOLDER.matcher(nameOf(each)).matches())) {
      for (Path child : children) {
        try (Stream<Path> found =
            Files.find(
                child,
                MOST_FOLDERS_DOWN,
                (file, facts) ->
                    facts.isRegularFile()
                        && facts.size() <= LARGEST_FILE
                        && nameOf(file).endsWith(".c"))) {
          found.forEach(files::add);
        }
      }
    } catch (IOException | UncheckedIOException | DirectoryIteratorException _) {
      return List.of();
    }
    return files.stream().sorted().toList();
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  private void read(Path file) {
    String text = PublicHeaders.textOf(file);
    CTokens tokens = new CTokens(COMMENT.matcher(text).replaceAll("$1 "));
    for (int start : tokens.find("{", 0, tokens.size())) {
      if (tokens.at(start - 1).equals(")")) {
        mentionsIn(tokens, start).values().forEach(mentions -> learn(tokens, mentions));
      }
    }
  }

  /** Those of each name in the body that starts at a token. */
  private Map<String, List<Mention>> mentionsIn(CTokens tokens, int start) {
    Map<Integer, Argument> arguments = new HashMap<>();
    Map<String, List<Mention>> mentions = new HashMap<>();
    for (int at = start, end = tokens.partner(start); at < end; at++) {
      if (functions.contains(tokens.at(at)) && tokens.at(at + 1).equals("(")) {
        List<Integer> ends = tokens.find(",", at + 2, tokens.partner(at + 1));
        ends.add(tokens.partner(at + 1));
        for (int position = 0; position < ends.size(); position++) {
          arguments.put(ends.get(position) - 1, new Argument(tokens.at(at), position));
        }
      } else if (tokens.isName(at) && !BEFORE_NO_VARIABLE.contains(tokens.at(at - 1))) {
        mentions
            .computeIfAbsent(tokens.at(at), _ -> new ArrayList<>())
            .add(new Mention(at, Optional.ofNullable(arguments.get(at))));
      }
    }
    return mentions;
  }

  private void learn(CTokens tokens, List<Mention> mentions) {
    List<Argument> calls = mentions.stream().flatMap(each -> each.argument.stream()).toList();
    if (calls.stream().distinct().count() < 2) {
      return;
    }
    int declared = mentions.getFirst().token;
    Mention next = mentions.get(1);
    if (tokens.isName(declared - 1)
        && tokens.at(declared + 1).equals(";")
        && tokens.at(next.token - 1).equals("&")) {
      next.argument.ifPresent(first::add);
    }
    if (mentions.stream().anyMatch(each -> tokens.at(each.token + 1).equals("."))) {
      opened.addAll(calls);
    }
    last.add(calls.getLast());
    calls.stream().filter(call -> !call.equals(calls.getLast())).forEach(followed::add);
  }
}
