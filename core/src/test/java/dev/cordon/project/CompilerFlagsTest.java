package dev.cordon.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each flag of a build keeps its meaning, is harmless, or is refused by name. */
class CompilerFlagsTest {
  private static final String OVERFLOW = "Verdict: false(valid-deref)";
  private static final String TRUE = "Verdict: true";

  private Cordon cordon;
  private ScratchBuild build;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder.toRealPath());
    build = new ScratchBuild(cordon);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -O2                            | __OPTIMIZE__ && !__NO_INLINE__
          --optimize=s                   | __OPTIMIZE_SIZE__
          -O2 -O0                        | !__OPTIMIZE__
          -O2 -U__OPTIMIZE__             | !__OPTIMIZE__ && !__NO_INLINE__
          -Ofast                         | __FAST_MATH__ && __OPTIMIZE__
          -O2 -D_FORTIFY_SOURCE=2        | _FORTIFY_SOURCE == 2
          -march=haswell                 | __AVX2__
          -msha --machine-aes            | __SHA__ && __AES__
          -m32                           | !__SSE2__ && __i386__
          -fopenmp                       | _OPENMP
          -ffast-math                    | __FAST_MATH__
          -fPIC -fstack-protector-strong | !__PIE__ && __SSP_STRONG__
          -fsanitize=fuzzer,address      | __SANITIZE_ADDRESS__
          --define-macro A --define-macro=B -DC --undefine-macro C | A && B && !C
          -Wp,-DA,-MD,deps,-D,B -UA      | A && B
          -Xpreprocessor -D -Xpreprocessor A | A
          --unsigned-char --std c99      | __CHAR_UNSIGNED__ && __STDC_VERSION__ == 199901
          --sysroot root                 | __has_include(<mark.h>)
          --sysroot=root -I=/usr         | __has_include(<include/mark.h>)
          -iprefix root/ -iwithprefix usr/include | __has_include(<mark.h>)
          --include-directory root/usr/include --include mark.h | MARK
          -nostdinc -Iroot               | !__has_include(<stdio.h>)
          """)
  void thePreprocessorSeesWhatTheBuildDoes(String flags, String condition) throws IOException {
    cordon.write("root/usr/include/mark.h", "#define MARK 1\n");
    String source =
        "#if %s\nchar a[3];\n#else\nchar a[4];\n#endif\nint main(void) { return a[3]; }\n"
            .formatted(condition);

    assertThat(check(source, flags).lastLine()).isEqualTo(OVERFLOW);
  }

  @Test
  void layoutFlagsCount() throws IOException {
    String source =
        """
        #include <string.h>
        struct s { int i; double d; } from;
        char to[12];
        int main(void) { memcpy(to, &from, sizeof from); }
        """;

    assertThat(check(source, "-m32 -malign-double").lastLine()).isEqualTo(OVERFLOW);
  }

  @ParameterizedTest
  @CsvSource({
    "-ftrapv, x + 1, false(no-crash)",
    "-ftrapv, -x, false(no-crash)",
    "-ftrapv, x * 2, false(no-crash)",
    "-ftrapv, x / 2 - 1 + 1u * x, true",
    "-ftrapv -fwrapv, x + 1, true"
  })
  void aSignedOverflowTrapsWhereTheBuildSaysSo(String flags, String value, String verdict)
      throws IOException {
    String source =
        "int __VERIFIER_nondet_int(void);\n"
            + "int main(void) { int x = __VERIFIER_nondet_int(); return %s; }\n".formatted(value);

    assertThat(check(source, flags).lastLine()).isEqualTo("Verdict: " + verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "-O2, x + 1, false(no-overflow)",
    "-fwrapv, (x + 1) << 2, true",
    "-fwrapv, 2147483647 + 1, true",
    "-fwrapv, 1 << x, false(no-overflow)",
    "-fno-strict-overflow, -x, true",
    "-fwrapv -fno-wrapv, -x, false(no-overflow)",
    "-ftrapv, x + 1, false(no-overflow)"
  })
  void aSignedOverflowIsDefinedWhereTheBuildSaysSo(String flags, String value, String verdict)
      throws IOException {
    cordon.write(
        "a.c",
        "int __VERIFIER_nondet_int(void);\n"
            + "int main(void) { int x = __VERIFIER_nondet_int(); return %s; }\n".formatted(value));
    build.list("a.c", "gcc " + flags + " -c a.c");

    assertThat(build.check("--checks", "no-overflow").lastLine()).isEqualTo("Verdict: " + verdict);
  }

  @Test
  void aParallelRegionIsNotTakenForSerialCode() throws IOException {
    String source = "int a[2], n;\nint main(void) {\n#pragma omp parallel\na[n++] = 1;\n}\n";

    assertThat(check(source, "-fopenmp").lastLine()).isEqualTo("Verdict: unknown(unsupported)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-g -O2 -ffile-prefix-map=/build=. -fstack-protector-strong -fstack-clash-protection"
            + " -Wformat -Werror=format-security -fcf-protection -Wdate-time -D_FORTIFY_SOURCE=2"
            + " -MT a.lo -MD -MP -MF .deps/a.Tpo -fPIC -DPIC -o .libs/a.o",
        "-O2 -flto=auto -ffat-lto-objects -fexceptions -grecord-gcc-switches -pipe -m64"
            + " -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 -mtune=generic -fno-omit-frame-pointer"
            + " -specs=/usr/lib/rpm/redhat/redhat-hardened-cc1 -fasynchronous-unwind-tables"
            + " -mno-omit-leaf-frame-pointer -mtls-dialect=gnu2 --param ssp-buffer-size=4",
        "-fdiagnostics-color=always -Weverything -Wno-unknown-warning-option -Qunused-arguments"
            + " -fcolor-diagnostics -ferror-limit=5 -Xclang -fno-pch-timestamp -Oz --coverage"
            + " -fvisibility=hidden -ftrivial-auto-var-init=zero -fstrict-flex-arrays=3 -pthread"
            + " -fsanitize=undefined -fno-sanitize-recover=all -mllvm -inline-threshold=9 -MQ a.o"
      })
  void everydayBuildsAreProvedWithoutAssumptions(String flags) throws IOException {
    String source =
        """
        #include <arpa/inet.h>
        #include <ctype.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int main(void) {
          char text[8], first = getchar();
          strcpy(text, "12");
          return printf("%d", tolower(first) + htons(atoi(text))) < 0;
        }
        """;

    assertThat(check(source, flags).out()).doesNotContain("assumed").contains(TRUE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-mx32",
        "-mlong-double-64",
        "-fsso-struct=big-endian",
        "-fnever-heard-of",
        "--never-heard-of",
        "-I-",
        "-D@options",
        "$CFLAGS"
      })
  void anyOtherFlagIsRefusedByName(String flag) throws IOException {
    cordon.write("main.c", "int main(void) { return 0; }");
    build.list("main.c", "cc -c main.c");

    Cordon.Answer answer = check("int f(void) { return 0; }", flag);

    assertThat(answer.out()).contains("a.c", flag, "Verdict: unknown(unsupported)");
    assertThat(cordon.run("entries", ScratchBuild.DATABASE).err()).contains("a.c", flag);
    Cordon.Answer named = build.check("a.c");
    assertThat(named.err()).contains("a.c", flag);
    assertThat(named.exitCode()).isEqualTo(2);
  }

  @Test
  void withoutAPluginFaultsAreFoundAndNothingIsProved() throws IOException {
    Cordon.Answer answer = check("char a[4]; int main(void) { return a[3]; }", "-fplugin=p.so");
    assertThat(answer.out()).contains("-fplugin=p.so", "Verdict: unknown(unsupported)");

    cordon.write("a.c", "char a[3]; int main(void) { return a[3]; }");
    assertThat(build.check().lastLine()).isEqualTo(OVERFLOW);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "-O2", "-gnatwa.Xe", "-gnatyM99", "-gnatn2fU", "-fstack-check", "-g", "-fPIC" | 0 | true
          "-gnateT=target.atp" | 2 | -gnateT=target.atp
          "-gnatfz"            | 2 | -gnatz
          "-m32"               | 2 | -m32
          "-fpack-struct"      | 2 | -fpack-struct
          "-gnatd.n"           | 3 | -gnatd.n
          """)
  void adaSwitchesAreSortedInTheSameWay(String switches, int exitCode, String text)
      throws IOException {
    cordon.write("main.adb", "procedure Main is begin null; end;");
    cordon.write(
        "p.gpr",
        "project P is package Compiler is for Switches (\"Ada\") use (%s); end Compiler; end P;"
            .formatted(switches));

    Cordon.Answer answer = cordon.run("check", "p.gpr");

    assertThat(answer.out() + answer.err()).contains(text);
    assertThat(answer.exitCode()).isEqualTo(exitCode);
  }

  @ParameterizedTest
  @CsvSource({"A (I) := 1", "P.all := 1", "N := I - 9"})
  void aFailedCheckIsFoundWithLongerMessagesToo(String statement) throws IOException {
    cordon.write(
        "main.adb",
        """
        procedure Main is
           A : array (1 .. 3) of Integer;
           I : Integer := 4 with Volatile;
           N : Natural;
           P : access Integer with Volatile;
        begin
           %s;
        end;
        """
            .formatted(statement));
    cordon.write(
        "p.gpr",
        """
        project P is
           package Compiler is
              for Switches ("Ada") use ("-gnateE");
           end Compiler;
        end P;
        """);

    assertThat(cordon.run("check", "p.gpr").lastLine()).isEqualTo("Verdict: false(no-crash)");
  }

  private Cordon.Answer check(String source, String flags) throws IOException {
    cordon.write("a.c", source);
    build.list("a.c", "gcc " + flags + " -c a.c");
    return build.check();
  }
}
