package dev.cordon.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Random C that defines {@code unsigned long long compute(int input)}, a checksum of many
 * assignments, loops and calls. It ends, has no fault, and with {@code -fwrapv} has one meaning:
 * expressions have no side effects, and divisors, shifts and indices are kept in range.
 */
public final class RandomProgram {
  private static final List<String> TYPES =
      List.of(
          "signed char",
          "unsigned char",
          "short",
          "unsigned short",
          "int",
          "unsigned",
          "long",
          "unsigned long",
          "long long",
          "unsigned long long",
          "_Bool");
  private static final List<String> OPERATORS = List.of("+", "-", "*", "&", "|", "^");
  private static final List<String> TESTS = List.of("<", "<=", ">", ">=", "==", "!=", "&&", "||");
  private static final List<String> CONSTANTS =
      List.of(
          "0",
          "1",
          "2",
          "7",
          "(-1)",
          "(-100)",
          "255",
          "32768",
          "0x7fffffff",
          "0x80000000u",
          "0xfedcba9876543210ull",
          "(-0x123456789ll)");
  private static final int FUNCTIONS = 3;

  private final Random random;
  private final List<String> variables = new ArrayList<>();
  private int functions;
  private int names;

  private RandomProgram(long seed) {
    random = new Random(seed);
  }

  public static String source(long seed) {
    return new RandomProgram(seed).program();
  }

  private String program() {
    StringBuilder text = new StringBuilder();
    text.append(
        """
        #include <stdlib.h>
        #include <string.h>
        typedef %s cell;
        struct record {
          %s first; cell items[4]; int small : %d; unsigned bits : %d;
          union { %s word; unsigned char bytes[8]; } pun;
        };
        static struct record global = {1, {2, 3, 4, 5}, -1, 1, {.bytes = "abcdefgh"}}, *heap;
        static cell table[8] = {9, 8, 7}, *cursor = table;
        static unsigned long long sum;
        static void mix(unsigned long long value) { sum = sum * 31 + value; }
        """
            .formatted(
                pick(TYPES),
                pick(TYPES),
                random.nextInt(2, 32),
                random.nextInt(1, 32),
                pick(TYPES.subList(0, TYPES.size() - 1))));
    for (; functions < FUNCTIONS; functions++) {
      variables.clear();
      variables.addAll(List.of("a", "b"));
      text.append(
          "static struct record f%d(%s a, %s b, struct record local) {\n%s%sreturn local;\n}\n"
              .formatted(functions, pick(TYPES), pick(TYPES), block(2), block(2)));
    }
    return text
        + """
        unsigned long long compute(int input) {
          heap = malloc(sizeof *heap);
          *heap = global;
          global = f0(input, 3, f1(5, input, f2(input, -input, global)));
          for (int i = 0; i < 8; i++) mix(table[i] + heap->items[i / 2] + global.items[i / 2]);
          free(heap);
          return sum;
        }
        """;
  }

  private String block(int depth) {
    String name = "v" + names++;
    StringBuilder text =
        new StringBuilder("{\n%s %s = %s;\n".formatted(pick(TYPES), name, value(2)));
    variables.add(name);
    for (int count = random.nextInt(2, 5); count > 0; count--) {
      text.append(depth > 0 && random.nextInt(3) == 0 ? compound(depth - 1) : simple())
          .append('\n');
    }
    variables.removeLast();
    return text + "mix(" + name + ");\n}\n";
  }

  private String compound(int depth) {
    return switch (random.nextInt(3)) {
      case 0 -> "if (%s) %s else %s".formatted(value(2), block(depth), block(depth));
      case 1 ->
          "for (int i = 0; i < 3; i++) { %s if (%s) %s; mix(i); }"
              .formatted(block(depth), value(1), pick(List.of("break", "continue")));
      default ->
          "switch (%s & 3) { case 0: %s case 2: %s break; default: %s }"
              .formatted(value(1), block(depth), simple(), simple());
    };
  }

  private String simple() {
    return switch (random.nextInt(10)) {
      case 0, 1 -> "%s = %s;".formatted(place(1), value(3));
      case 2, 3 -> "%s %s= %s;".formatted(place(1), pick(OPERATORS), value(2));
      case 4 -> "mix(%s%s);".formatted(place(1), pick(List.of("++", "--")));
      case 5 -> "cursor = &%s[%s & 3];".formatted(pick(List.of("table", "heap->items")), value(1));
      case 6 ->
          "memmove(table + (%s & 3), %s.items, (%s & 3) * sizeof(cell));"
              .formatted(value(1), struct(), value(1));
      case 7 ->
          functions == 0
              ? "%s = %s;".formatted(struct(), struct())
              : "%s = f%d(%s, %s, %s);"
                  .formatted(struct(), random.nextInt(functions), value(1), value(1), struct());
      default -> "mix(%s);".formatted(value(3));
    };
  }

  private String value(int depth) {
    if (depth == 0) {
      return random.nextInt(4) == 0 ? pick(CONSTANTS) : place(0);
    }
    String a = value(depth - 1);
    String b = value(random.nextInt(depth));
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> "(%s %s %s)".formatted(a, pick(OPERATORS), b);
      case 3, 4 -> "(%s %s %s)".formatted(a, pick(TESTS), b);
      case 5 -> "(%s %s ((%s & 63) + 1))".formatted(a, pick(List.of("/", "%")), b);
      case 6 -> "(%s %s (%s & 31))".formatted(a, pick(List.of("<<", ">>")), b);
      case 7 -> "(%s ? %s : %s)".formatted(value(depth - 1), a, b);
      case 8 -> "(%s%s)".formatted(pick(List.of("-", "~", "!")), a);
      case 9 -> "((%s)%s)".formatted(pick(TYPES), a);
      case 10 -> "((int)((short)%s * %s))".formatted(a, pick(List.of("0.75", "-1.5f", "0.1L")));
      default -> place(depth);
    };
  }

  private String place(int depth) {
    String index = depth == 0 ? pick(variables) : value(depth - 1);
    return switch (random.nextInt(9)) {
      case 0 -> "table[%s & 7]".formatted(index);
      case 1 -> "(*cursor)";
      case 2 -> struct() + pick(List.of(".items[%s & 3]", ".pun.bytes[%s & 7]")).formatted(index);
      case 3, 4 -> struct() + pick(List.of(".first", ".small", ".bits", ".pun.word"));
      default -> pick(variables);
    };
  }

  private String struct() {
    return pick(List.of("global", "local", "(*heap)"));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
