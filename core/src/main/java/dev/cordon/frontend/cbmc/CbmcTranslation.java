package dev.cordon.frontend.cbmc;

import dev.cordon.frontend.text.CTokens;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rewrites one preprocessed file. The {@code requires} clauses of a function become a wrapper that
 * assumes them, through which drivers and harnesses call it. The other clauses are only hints for
 * CBMC's proofs, and go. In a harness, a variable without a value may have any.
 */
public final class CbmcTranslation {
  public static final String MARK = "__CPROVER_";

  /** Precedes the name of a function in that of its wrapper. */
  public static final String WRAPPER = "__cordon_contract_";

  private static final Pattern CLAUSE =
      Pattern.compile(MARK + "(requires|ensures|assigns|frees|loop_invariant|decreases)");
  private static final Set<String> NO_TYPES =
      Set.of("return", "goto", "else", "do", "case", "static", "extern", "typedef");

  /** On one line, so that it moves no other. */
  private static final String DECLARATIONS =
      "typedef __typeof__(sizeof 0) __CPROVER_size_t; typedef _Bool __CPROVER_bool;"
          + " void __CPROVER_assume(_Bool), __CPROVER_assert(_Bool, const char *);"
          + " _Bool __CPROVER_is_fresh(const void *, __CPROVER_size_t);"
          + " void *__cordon_fresh(__CPROVER_size_t), __cordon_quantified(void);"
          + " void __cordon_havoc(const char *, volatile void *, __CPROVER_size_t, int); ";

  private final CTokens tokens;
  private final Map<String, String> wrappers = new LinkedHashMap<>();

  private CbmcTranslation(String text) {
    tokens = new CTokens(text);
  }

  public static String of(String preprocessed) {
    CbmcTranslation translation = new CbmcTranslation(preprocessed);
    translation.rewriteImplications();
    translation.takeClauses();
    translation.rewriteHarnesses();
    translation.tokens.set(0, DECLARATIONS + translation.tokens.at(0));
    return translation.tokens + "\n" + String.join("\n", translation.wrappers.values()) + "\n";
  }

  private void rewriteImplications() {
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.at(i).equals("(")) {
        int end = tokens.partner(i);
        List<Integer> arrows = tokens.find("==>", i + 1, end);
        if (!arrows.isEmpty()) {
          tokens.set(i + 1, "!(" + tokens.at(i + 1));
          arrows.forEach(at -> tokens.set(at, at.equals(arrows.getLast()) ? ") ||" : ") || !("));
        }
      }
    }
  }

  private void takeClauses() {
    int start = 0;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.at(i);
      depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      if (depth == 0 && (token.equals(";") || token.equals("}"))) {
        start = i + 1;
      } else if (isClause(i)) {
        int first = i;
        List<String> conditions = new ArrayList<>();
        for (; isClause(i); i = tokens.partner(i + 1) + 1) {
          if (tokens.at(i).equals(MARK + "requires")) {
            conditions.add(condition(i + 2, tokens.partner(i + 1)));
          }
        }
        if (depth == 0 && !conditions.isEmpty() && tokens.at(first - 1).equals(")")) {
          addWrapper(start, first - 1, conditions);
        }
        IntStream.range(first, i--).forEach(each -> tokens.set(each, ""));
      }
    }
  }

  private boolean isClause(int index) {
    return tokens.at(index).startsWith(MARK)
        && CLAUSE.matcher(tokens.at(index)).matches()
        && tokens.at(index + 1).equals("(");
  }

  /** Here, but not in a function that it calls, a fresh object can simply be made. */
  private String condition(int from, int to) {
    for (int i = from; i < to; i++) {
      if (tokens.at(i).matches(MARK + "(forall|exists)")) {
        return "(__cordon_quantified(), 0)";
      }
      List<Integer> commas =
          tokens.at(i).equals(MARK + "is_fresh")
              ? tokens.find(",", i + 2, tokens.partner(i + 1))
              : List.of();
      if (commas.size() == 1) {
        int end = tokens.partner(i + 1);
        String fresh =
            "(*(const void **)&(%s) = __cordon_fresh(%s), 1)"
                .formatted(
                    tokens.text(i + 2, commas.getFirst()), tokens.text(commas.getFirst() + 1, end));
        return tokens.text(from, i) + fresh + condition(end + 1, to);
      }
    }
    return tokens.text(from, to);
  }

  private void addWrapper(int start, int closing, List<String> conditions) {
    int opening = tokens.partner(closing);
    String name = tokens.at(opening - 1);
    List<String> arguments = new ArrayList<>();
    List<Integer> ends = new ArrayList<>(tokens.find(",", opening + 1, closing));
    ends.add(closing);
    for (int end : ends) {
      int last = end - 1;
      while (tokens.at(last).equals("]")) {
        last = tokens.partner(last) - 1;
      }
      last = tokens.at(last).equals(")") ? tokens.partner(last) - 2 : last;
      if (tokens.isName(last) && !tokens.at(last).equals("void")) {
        arguments.add(tokens.at(last));
      }
    }
    String result =
        tokens.text(start, opening - 1).replaceAll("\\b(static|extern|(__)?inline)\\b", "");
    String head = result + " " + WRAPPER + name + tokens.text(opening, closing + 1);
    tokens.set(start, head + "; " + tokens.at(start));
    wrappers.putIfAbsent(
        name,
        "__attribute__((weak)) %s { %s return %s(%s); }"
            .formatted(
                head,
                conditions.stream()
                    .map(each -> MARK + "assume(" + each + ");")
                    .collect(Collectors.joining(" ")),
                name,
                String.join(", ", arguments)));
  }

  /** A harness has no parameters, and makes an assumption or calls a function with a contract. */
  private void rewriteHarnesses() {
    for (int body : tokens.find("{", 0, tokens.size())) {
      int end = tokens.partner(body);
      boolean takesNothing =
          tokens.text(Math.max(0, body - 3), body).matches(".*\\(\\s*(void)?\\s*\\)");
      List<Integer> calls =
          IntStream.range(body, end)
              .filter(i -> wrappers.containsKey(tokens.at(i)) && tokens.at(i + 1).equals("("))
              .boxed()
              .toList();
      boolean assumes =
          IntStream.range(body, end).anyMatch(i -> tokens.at(i).equals(MARK + "assume"));
      if (takesNothing && (assumes || !calls.isEmpty()) && havocVariables(body, end)) {
        calls.forEach(call -> tokens.set(call, WRAPPER + tokens.at(call)));
      }
    }
  }

  private boolean havocVariables(int body, int end) {
    boolean hasAny = false;
    int start = body + 1;
    for (int semicolon : tokens.find(";", body + 1, end)) {
      boolean isDeclaration =
          tokens.isName(start)
              && !NO_TYPES.contains(tokens.at(start))
              && tokens.text(start, semicolon).matches("\\w+[\\s*]+\\w[\\w\\s*,\\[\\]]*");
      List<Integer> ends = new ArrayList<>(tokens.find(",", start, semicolon));
      ends.add(semicolon);
      for (int after : isDeclaration ? ends : List.<Integer>of()) {
        int last = after - 1;
        while (tokens.at(last).equals("]")) {
          last = tokens.partner(last) - 1;
        }
        String havoc =
            (" __cordon_havoc(\"%1$s\", &%1$s, sizeof %1$s, __builtin_types_compatible_p(__typeof__(%1$s), __typeof__((0, %1$s)))"
                    + " ? __builtin_classify_type(%1$s) : 0);")
                .formatted(tokens.at(last));
        tokens.set(semicolon, tokens.at(semicolon) + havoc);
        hasAny = true;
      }
      start = semicolon + 1;
    }
    return hasAny;
  }
}
