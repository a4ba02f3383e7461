package dev.cordon.entry.c.roles;

import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells the headers that a client includes from the library's own: by the build's rules for
 * installing, or else by their folders and names.
 */
final class PublicHeaders {
  private static final List<String> BUILD_FILES =
      List.of("CMakeLists.txt", "Makefile.am", "meson.build", "Makefile", "Makefile.in");
  private static final int MOST_FOLDERS_UP = 3;
  private static final int LARGEST_BUILD_FILE = 1 << 20;
  private static final Pattern INSTALLING =
      Pattern.compile(
          "(?im)(?:install\\s*\\(\\s*FILES|install_headers\\s*\\(|\\bPUBLIC_HEADER\\b)[^)]*"
              + "|^\\w*include_HEADERS.*|^.*\\$[({]includedir[)}].*");
  private static final Pattern VARIABLE = Pattern.compile("\\$[({](\\w+)[)}]");
  private static final Set<String> PUBLIC_FOLDERS = Set.of("include", "inc", "public", "api");
  private static final Set<String> PRIVATE_WORDS =
      Set.of("private", "priv", "internal", "internals", "impl", "detail");

  private PublicHeaders() {}

  /** Those that declare what the units define. */
  static Set<Path> of(List<SignatureNode> units) {
    return among(declaring(units));
  }

  /**
   * The headers whose static functions a client may call. One that declares nothing else counts if
   * it lies beside a public header, if the library has no other functions, or if the user names one
   * of its own.
   */
  static Set<Path> withInlineFunctions(List<SignatureNode> units, List<String> named) {
    List<SignatureNode> functions = definitions(units).toList();
    if (functions.stream().noneMatch(function -> function.has("static"))) {
      return new HashSet<>();
    }
    Set<Path> headers = declaring(units);
    Set<Path> folders = among(headers).stream().map(Path::getParent).collect(Collectors.toSet());
    boolean isHeaderOnly = functions.stream().allMatch(function -> function.has("static"));
    Set<Path> chosen = new HashSet<>();
    Set<Path> asked = new HashSet<>();
    for (SignatureNode function : functions) {
      Path header = pathOf(function);
      if (function.has("static") && named.contains(function.name())) {
        asked.add(header);
      }
      if (function.has("static") && (isHeaderOnly || folders.contains(header.getParent()))) {
        chosen.add(header);
      }
    }
    headers.addAll(chosen);
    chosen.retainAll(among(headers));
    chosen.addAll(asked);
    return chosen;
  }

  static Path pathOf(SignatureNode item) {
    return Path.of(item.text("file")).toAbsolutePath().normalize();
  }

  private static Stream<SignatureNode> definitions(List<SignatureNode> units) {
    return units.stream().flatMap(unit -> unit.children("subprogram").stream());
  }

  private static Set<Path> declaring(List<SignatureNode> units) {
    Set<String> defined =
        definitions(units)
            .filter(function -> !function.has("static"))
            .map(SignatureNode::name)
            .collect(Collectors.toSet());
    return units.stream()
        .flatMap(unit -> unit.children("declaration").stream())
        .filter(declaration -> defined.contains(declaration.name()))
        .map(PublicHeaders::pathOf)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Set<Path> among(Set<Path> headers) {
    Map<Path, Set<String>> installedByFolder = new HashMap<>();
    List<Path> installed =
        headers.stream().filter(header -> isInstalled(header, installedByFolder)).toList();
    if (!installed.isEmpty()) {
      return Set.copyOf(installed);
    }
    List<Path> open = headers.stream().filter(header -> !isNamedPrivate(header)).toList();
    List<Path> offered =
        open.stream()
            .filter(
                header ->
                    foldersOf(header).stream()
                        .anyMatch(folder -> PUBLIC_FOLDERS.contains(nameOf(folder))))
            .toList();
    return Set.copyOf(offered.isEmpty() ? open : offered);
  }

  /** How a client names the header in an {@code #include}. */
  static String spelling(Path header) {
    return foldersOf(header).stream()
        .filter(folder -> PUBLIC_FOLDERS.contains(nameOf(folder)))
        .findFirst()
        .map(folder -> folder.relativize(header).toString())
        .orElse(nameOf(header));
  }

  /** A header cannot hide its helpers, so their names warn the client. */
  static boolean isNamedPrivate(String function) {
    List<String> words = IdentifierWords.of(function);
    return function.contains("__")
        || !Collections.disjoint(words, PRIVATE_WORDS)
        || !Collections.disjoint(words, Set.of("unchecked", "unsafe"));
  }

  private static boolean isNamedPrivate(Path header) {
    String name = nameOf(header).replaceFirst("\\.\\w+$", "");
    return name.matches(".*(_p|_int|internal)")
        || PRIVATE_WORDS.contains(nameOf(foldersOf(header).getFirst()))
        || !Collections.disjoint(IdentifierWords.of(name.replace('-', '_')), PRIVATE_WORDS);
  }

  private static boolean isInstalled(Path header, Map<Path, Set<String>> byFolder) {
    return foldersOf(header).stream()
        .anyMatch(
            folder ->
                byFolder
                    .computeIfAbsent(folder, PublicHeaders::installedIn)
                    .contains(nameOf(header)));
  }

  /** The words of the rules that install headers, with the variables in them replaced once. */
  private static Set<String> installedIn(Path folder) {
    Set<String> words = new HashSet<>();
    for (String name : BUILD_FILES) {
      String script = textOf(folder.resolve(name)).replaceAll("\\\\\\R", " ");
      for (Matcher rule = INSTALLING.matcher(script); rule.find(); ) {
        StringBuilder text = new StringBuilder(rule.group());
        for (Matcher variable = VARIABLE.matcher(rule.group()); variable.find(); ) {
          Pattern.compile(
                  "(?im)(?:set\\s*\\(|list\\s*\\(\\s*APPEND)\\s*%1$s\\b[^)]*|^%1$s\\s*[:+]?=.*"
                      .formatted(variable.group(1)))
              .matcher(script)
              .results()
              .forEach(definition -> text.append(' ').append(definition.group()));
        }
        words.addAll(List.of(text.toString().split("[^\\w.-]+", -1)));
      }
    }
    return words;
  }

  /** A file that cannot be read gives no hint. */
  static String textOf(Path file) {
    try {
      return Files.isRegularFile(file) && Files.size(file) <= LARGEST_BUILD_FILE
          ? Files.readString(file, StandardCharsets.ISO_8859_1)
          : "";
    } catch (IOException _) {
      return "";
    }
  }

  private static List<Path> foldersOf(Path header) {
    return Stream.iterate(header.getParent(), Objects::nonNull, Path::getParent)
        .limit(MOST_FOLDERS_UP)
        .toList();
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }
}
