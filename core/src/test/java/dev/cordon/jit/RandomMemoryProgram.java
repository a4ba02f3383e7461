package dev.cordon.jit;

import java.util.List;
import java.util.Random;

/**
 * Random C that moves pointers among heap blocks, locals, globals and members, and prints a
 * checksum of what it reads. It is valid until a zero on standard input turns on one of its slips.
 */
final class RandomMemoryProgram {
  private static final String PRELUDE =
      """
      #include <stddef.h>
      #include <stdint.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      struct item { char name[8]; short weight; };
      struct record { int id; char text[12]; struct item items[3]; long long total; };
      typedef int loose __attribute__((aligned(1)));
      static unsigned char in[256];
      static unsigned long long sum;
      static struct record global;
      static char table[700], *kept = table;
      static const char constant[8] = "abcdefg";
      static int peek(const char *p, int i) { return p[i]; }
      static void poke(char *p, int i) { p[i] = sum; }
      static char *same(char *p) { return p; }
      static char *dangling(void) { char local[8] = "x"; return same(local); }
      static char *fresh(size_t size) { return memset(malloc(size), 3, size); }
      static void renew(char **block) { free(*block); *block = fresh(8); }
      static void deep(char *p, int n) { if (n) deep(p, n - 1); else p[7] += 1; }
      static void (*volatile indirect)(char *, int) = poke;
      int main(void) {
        fread(in, 1, sizeof in, stdin);
        char local[10] = {1}, *block = fresh(8), *p = local, *q = table;
        struct record own = {0}, *heap = (struct record *)fresh(sizeof *heap), *r = &own;
      """;

  /**
   * P is a pointer to at least 8 initialised bytes, R a record, K an index below 8, D a distance
   * that may be too large, ? is seldom true, and S is another statement.
   */
  private static final List<String> STATEMENTS =
      List.of(
          "sum = sum * 31 + P[K];",
          "P[K] = sum + K;",
          "P[7] ^= P[0]; P[3] = P[5];",
          "sum += P[K + ? * D];",
          "P[K + ? * D] = 5;",
          "sum += (P + 8)[-1 - K];",
          "sum += *(loose *)(P + 4); *(loose *)(P + ? * 5) = sum;",
          "sum += peek(P, K + ? * D);",
          "poke(P, K); indirect(P, K + ? * D); deep(P, 2);",
          "for (int i = 0; i < 8 + ? * 5; i++) sum += P[i];",
          "for (char *c = p, *end = p + 8 + ?; c < end; c++) *c += 1;",
          "memmove(P, P, 8); memmove(P + 1, P, K + ? * 9);",
          "memset(P, sum, K + ? * 9);",
          "P = P;",
          "P = same(? ? dangling() : P);",
          "P = local + 2 + ? * 3;",
          "P = table + 506 + ? * 190;",
          "P = block;",
          "P = R.text + 4 + ?;",
          "P = R.items[K % 3 + ?].name;",
          "if (?) P = (char *)constant;",
          "if (?) P = p + (block - p);",
          "if (?) P = (char *)((uintptr_t)p + ((uintptr_t)table - (uintptr_t)p));",
          "P = (char *)((((uintptr_t)q + 2) ^ 1 ^ 1) - 2);",
          "{ char *copy; for (size_t i = 0; i < sizeof p; i++) ((char *)&copy)[i] = ((char *)&p)[i]; q = copy; }",
          "{ char *old = kept; kept = P; sum += old == table; P = kept; kept = table; }",
          "r = &R;",
          "{ char *text = R.text; r = (struct record *)(text - offsetof(struct record, text)); }",
          "{ char *name = r->items[1].name; sum += name - (char *)r + (name > r->text) + (name == (char *)r + 26); }",
          "R.id += R.total; R.total = sum; sum += R.items[K % 3].weight;",
          "sum += R.text[K + ? * 6]; R.items[K % 3].name[K + ? * 2] = 1;",
          "R = R;",
          "if (!?) { p = local; q = table; } renew(&block);",
          "p = q = local; block = realloc(block, 16); if (!?) memset(block + 8, 1, 8); sum += block[9];",
          "if (?) free(P + K % 2);",
          "if (?) block = fresh(9);",
          "{ char inner[8]; if (!?) memset(inner, 2, 8); p = inner; S if (!?) p = q = table; }",
          "{ int unset; if (!?) unset = K; sum += unset; }",
          "{ char array[8 + in[0] % 2]; array[0] = array[7] = 1; sum += array[? ? K : 7]; }",
          "if (sum & 1) { S } else { S }",
          "for (int turn = 0; turn < 3; turn++) { S S }",
          "switch (sum % 3) { case 0: S case 1: S break; default: S }");

  private final Random random;

  private RandomMemoryProgram(long seed) {
    random = new Random(seed);
  }

  static String source(long seed, int statements) {
    RandomMemoryProgram program = new RandomMemoryProgram(seed);
    StringBuilder text = new StringBuilder(PRELUDE);
    for (int i = 0; i < statements; i++) {
      text.append("  ").append(program.statement()).append('\n');
    }
    return text + "  printf(\"%llu\", sum);\n  free(block);\n  free(heap);\n}\n";
  }

  private String statement() {
    String pattern = pick(STATEMENTS).replace("? ?", "? #");
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      text.append(
          switch (c) {
            case 'P' -> pick(List.of("p", "q"));
            case 'R' -> pick(List.of("own", "global", "(*heap)", "(*r)"));
            case 'K' ->
                random.nextBoolean()
                    ? "" + random.nextInt(8)
                    : "(in[" + random.nextInt(256) + "] % 8)";
            case 'D' -> pick(List.of("1", "8", "-8", "40", "(1 << 16)", "(1 << 30)"));
            case '?' -> "(in[" + random.nextInt(256) + "] == 0)";
            case '#' -> "?";
            case 'S' -> statement();
            default -> String.valueOf(c);
          });
    }
    return text.toString();
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
