package dev.cordon.proof;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Generates programs that apply a few operations to arrays, strings or lists, in any order and any
 * number of times. In a template, {@code «a¦b»} is mostly {@code a}, and sometimes the slip {@code
 * b}, which may or may not make a fault.
 */
final class RandomLoops {
  private static final Pattern CHOICE = Pattern.compile("«([^¦»]*)¦([^»]*)»");
  private static final int SLIP_ONE_IN = 6;

  private record Family(String head, List<String> operations, String tail) {}

  private static final Family NUMBERS =
      new Family(
          """
          int main(void) {
            int n = any(), i = 0, j = 0; unsigned char c = 0;
            if (n < 2 || n > 40) return 0;
            static int table[20];
            int *block = calloc(n, sizeof *block);
          """,
          List.of(
              "if (i «< n - 1¦< n») i++; block[i] = 1;",
              "if (i «> 0¦>= 0») i--; block[i]++;",
              "i = i + 1 == n «¦+ 1» ? 0 : i + 1; block[i] = j;",
              "j += «2¦3»; if (j «>= 20¦== 20») j = 0; table[j] = 1;",
              "if (j < «19¦20») j++; table[j]--;",
              "for (int k = 0; k «<¦<=» n; k++) block[k] = k;",
              "for (int *p = block + i; p «> block¦>= block»; p--) p[-1] = 0;",
              "c += 16; table[c / «16¦12»] = 2;",
              "for (int k = 0, m = n «- 1¦»; k < m; k++, m--) block[k] = block[m];"),
          "free(block);");

  private static final Family STRINGS =
      new Family(
          """
          int main(void) {
            char text[32], copy[32]; int used = 0;
            text[0] = 0;
          """,
          List.of(
              "if (!fgets(text, sizeof text «¦+ 1», stdin)) break; used = 0;",
              "if (used < «31¦32») { text[used++] = 'a' + any() % 2; «text[used] = 0;¦» }",
              "for (int k = 0; text[k]; k«++¦ += 2») if (text[k] == ' ') text[k] = '_';",
              "strcpy(copy «¦+ 4», text);",
              "{ char *p = strchr(text, ':'); if (p) p[«0¦2»] = 0; }",
              "{ size_t n = strlen(text); if (n «¦+ 1») text[n - 1] = 0; }",
              "text[«0¦strlen(text)»] = «0¦'x'»; used = 0;"),
          "puts(text);");

  private static final Family LISTS =
      new Family(
          """
          struct node { struct node *next; char *name; };
          static void drop(struct node *p) { «free(p->name);¦» free(p); }
          static void clear(struct node *p) { if (p) { clear(p->next); drop(p); } }
          static struct node *make(struct node *next) {
            struct node *p = malloc(sizeof *p);
            p->next = next; p->name = malloc(2);
            return p;
          }
          int main(void) {
            struct node *a = 0, *b = 0, *p, *q;
            a = make(a);
          """,
          List.of(
              "a = make(a);",
              "b = make(«b¦a»); a = make(a);",
              "if (a) { p = a; a = «a->next¦a->next ? a->next->next : 0»; drop(p); }",
              "if («a¦1») { p = a; a = p->next; p->next = b; b = p; }",
              "for (p = a, a = 0; p; p = q) { q = p->next; p->next = a; a = p; «¦if (q && q->next && q->next->next && q->next->next->next) break;» }",
              "if (a) { for (p = a; p->next; p = p->next) {} p->next = make(«0¦p»); «¦drop(p);» }",
              "if (a && a->next) { p = a->next; «a->next = p->next;¦» drop(p); }",
              "{ int k = 0; for (p = a; p; p = p->next) p->name[++k == 7 ? «1¦2» : 0] = 0; }",
              "p = a; a = b; b = «p¦p && p->next && p->next->next ? p->next : p»;",
              "clear(b); «b = 0;¦»"),
          "while (a) { p = a->next; drop(a); a = p; } «clear(b);¦»");

  private static final Family DOUBLE_LISTS =
      new Family(
          """
          struct link { struct link *next, *prev; };
          static struct link head = {&head, &head};
          static void add(struct link *at) {
            struct link *p = malloc(sizeof *p);
            p->next = at->next; p->prev = at; «at->next->prev = p;¦» at->next = p;
          }
          static void cut(struct link *p) {
            p->prev->next = p->next; «p->next->prev = p->prev;¦» free(p);
          }
          int main(void) {
            struct link *p;
            add(&head);
          """,
          List.of(
              "add(&head);",
              "add(head.prev);",
              "if (head.next != &head «¦|| any()») cut(head.next);",
              "if (head.prev != &head) cut(head.prev«¦->prev»);",
              "for (p = head.next; p != &head && any(); p = p->next) {} add(p);",
              "for (p = head.prev; p != &head; p = p->prev) if (any()) { cut(p); «break;¦» }"),
          "while (head.prev != &head) cut(head.prev);");

  private static final List<Family> FAMILIES = List.of(NUMBERS, STRINGS, LISTS, DOUBLE_LISTS);

  private RandomLoops() {}

  static String source(int seed) {
    Random random = new Random(seed * 7919L);
    Family family = FAMILIES.get(seed % FAMILIES.size());
    StringBuilder text =
        new StringBuilder(
            """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            unsigned char __VERIFIER_nondet_uchar(void);
            #define any() __VERIFIER_nondet_uchar()
            """);
    text.append(family.head()).append("  while (any()) {\n");
    for (int i = 2 + random.nextInt(2); i > 0; i--) {
      String operation = family.operations().get(random.nextInt(family.operations().size()));
      text.append(random.nextBoolean() ? "    if (any()) { " : "    { ");
      text.append(operation).append(" }\n");
    }
    text.append("  }\n  ").append(family.tail()).append("\n}\n");
    return CHOICE
        .matcher(text)
        .replaceAll(
            choice ->
                Matcher.quoteReplacement(choice.group(random.nextInt(SLIP_ONE_IN) == 0 ? 2 : 1)));
  }
}
