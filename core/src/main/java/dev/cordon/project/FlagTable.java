package dev.cordon.project;

import java.util.regex.Pattern;

/** What Cordon knows of the compiler flags that are one word and name no file to read. */
public final class FlagTable {
  /** What becomes of a flag. */
  public enum Treatment {
    /** GCC gets it. */
    KEEP,
    /** The macros that it predefines count, but the code is compiled without it. */
    MACROS_ONLY,
    /** It changes neither the text that is compiled nor what that text means. */
    HARMLESS,
    /** It brings in a program or hooks of the project's, whose effect cannot be known. */
    TOOL,
    UNKNOWN
  }

  private static final Pattern LANGUAGE =
      table(
          """
          -ansi | -trigraphs | -pthread | -nostdinc | -undef | -traditional-cpp
          | -std=(c|gnu)(89|90|9x|99|1x|11|17|18|2x) | -std=iso9899:(1990|199409|1999|2011|201[78])
          | -f(no-)?( (un)?signed-(char|bitfields) | short-(enums|wchar) | (ms|plan9)-extensions
                    | gnu89-inline | freestanding | hosted | asm | dollars-in-identifiers
                    | extended-identifiers | cond-mismatch | lax-vector-conversions
                    | pack-struct | single-precision-constant | trapv | openmp | openacc
                    | fast-math | (unsafe|associative|reciprocal)-math(-optimizations)?
                    | finite-math-only | signed-zeros | (trapping|rounding)-math | math-errno
                    | signaling-nans | cx-(limited-range|fortran-rules) )
          | -fpack-struct=(1|2|4|8|16) | -f(input|exec|wide-exec)-charset=[\\w-]+
          | -fexcess-precision=(fast|standard) | -fmacro-prefix-map=[^\\n\\x00]*
          | -m(no-)?(ms-bitfields | align-double)
          """);

  private static final Pattern INSTRUCTION_SET =
      table(
          """
          -march=[\\w-]+ | -mfpmath=sse | -mgeneral-regs-only
          | -m(no-)?( s?sse[2-4]?(\\.[12]|a)? | avx[\\w.]* | amx-\\w+ | mmx | 3dnowa? | abm | adx
                    | v?aes | bmi2? | cldemote | clflushopt | clwb | clzero | crc32 | cx16 | enqcmd
                    | f16c | fma4? | fsgsbase | fxsr | gfni | hle | hreset | (wide)?kl | lwp | lzcnt
                    | movbe | movdir(i|64b) | mwaitx? | pclmul | pconfig | pku | popcnt
                    | prefetchwt1 | prfchw | ptwrite | rdpid | rdrnd | rdseed | rtm | sahf
                    | serialize | sgx | sha | shstk | tbm | tsxldtrk | uintr | vpclmulqdq | waitpkg
                    | wbnoinvd | xop | xsave(c|opt|s)? )
          | -mno-(80387 | fp-ret-in-387)
          """);

  private static final Pattern MACROS =
      table(
          """
          -O(\\d*|[sgz]) | -m32 | -mtune=[\\w-]+ | -mcmodel=\\w+
          | -f(no-)?( pic | PIC | pie | PIE | inline | dwarf2-cfi-asm | (non-call-)?exceptions
                    | stack-protector(-all|-strong|-explicit)? | (asynchronous-)?unwind-tables
                    | sanitize=(address|kernel-address|thread) )
          | -fno-sanitize=all | -fcf-protection(=\\w+)?
          """);

  /** Messages, debugging information, the files that are written, and linking. */
  private static final Pattern BOOKKEEPING =
      table(
          """
          -[cSwvHsrPC] | -CC | -pipe | -time | -pedantic(-errors)? | -W.* | -R.+ | -g.* | -pg?
          | -M(M?D?|[PG]|[FTQJ].+) | -[oxL].+ | -l[^=]+ | -[Tuze]=.* | -T[^=]+ | -save-temps(=\\w+)? | -Q(unused-arguments|[ny])
          | -shared(-lib\\w+)? | -static(-[\\w+]+)? | -(no-)?pie | -rdynamic | -coverage
          | -no(stdlib|startfiles|defaultlibs|libc|stdinc\\+\\+) | -(std|rt|unwind)lib=.*
          | -std=(c|gnu)\\+\\+\\w+ | -(no-)?(canonical-prefixes|integrated-as) | -emit-pch
          | -(param|Xlinker|Xassembler|mllvm|aux-info|dump\\w+|serialize-diagnostics)=.*
          | -target=(x86_64|i[3-6]86)-.* | -m64
          | -specs=(.*/)?( (nano|nosys|rdimon|(no-)?pie-(compile|link))\\.specs
                         | redhat-(hardened|annobin)-\\w+ )
          | -f(no-)?( diagnostics-.* | (color|caret)-diagnostics | ansi-escape-codes | show-.*
                    | message-length=.* | (max-errors|error-limit|macro-backtrace-limit)=.*
                    | tabstop=.* | track-macro-expansion.* | crash-diagnostics.* | permissive
                    | analyzer.* | debug-.* | (standalone|limit)-debug.* | dwarf.* | var-tracking.*
                    | eliminate-unused-.* | emit-struct-debug-.* | merge-debug-strings | ident
                    | record-(gcc-switches|command-line) | verbose-asm | dump-.* | opt-info.*
                    | (time|mem)-(report|trace).* | stack-usage | callgraph-info.* | pch-.*
                    | working-directory | canon(ical)?-.* | random-seed=.* | use-ld=.*
                    | syntax-only | large-source-files | report-bug | save-optimization-record
                    | checking | use-linker-plugin | integrated-(as|cc1) | addrsig | rtti )
          """);

  /** These change how code is generated, guarded or measured, and not what it computes. */
  private static final Pattern CODE_GENERATION =
      table(
          """
          -f(no-)?( (tree|ipa|loop|sched|sel-sched|selective-scheduling|modulo-sched|gcse|ira|lra
                    |cse|ssa|graphite|isolate|devirtualize|inline|unroll|align|reorder|split|merge
                    |lto|profile|auto-profile|coverage|sanitize|builtin|visibility|keep
                    |vect|simd|if-conversion|peephole|prefetch|stack|harden|zero|optimize|strict)
                    ([-=2].*)?
                  | schedule-insns2? | wrapv(-pointer)? | common | plt | semantic-interposition | omit-frame-pointer
                  | (function|data)-sections | fat-lto-objects | whole-program | test-coverage
                  | delete-null-pointer-checks | aggressive-loop-optimizations | finite-loops
                  | allow-store-data-races | trivial-auto-var-init=\\w+ | (slp-)?vectorize
                  | (peel|unswitch)-loops | (indirect|partial|early)-inlining | jump-tables
                  | guess-branch-probability | branch-probabilities | toplevel-reorder
                  | unit-at-a-time | expensive-optimizations | rename-registers | web | tracer
                  | crossjumping | defer-pop | caller-saves | conserve-stack | move-loop-invariants
                  | predictive-commoning | strength-reduce | shrink-wrap.* | thread-jumps | ivopts
                  | store-merging | dce | dse | printf-return-value | tls-model=.* | fp-contract=\\w+
                  | patchable-function-entry=.* | min-function-alignment=.* | openmp-simd
                  | direct-access-external-data | gnu-unique | hardened | float-store
                  | (allocation|lifetime)-d[cs]e | auto-inc-dec | bit-tests | branch-count-reg
                  | code-hoisting | combine-stack-adjustments | compare-elim | cprop-registers
                  | delayed-branch | delete-dead-exceptions | force-addr | forward-propagate
                  | function-cse | hoist-adjacent-loads | limit-function-alignment | live-.*
                  | move-loop-stores | ree | rerun-.* | schedule-fusion | section-anchors
                  | stdarg-opt | trampolines | (un)?safe-loop-optimizations | vpt
                  | variable-expansion-in-unroller | version-loops-for-strides
                  | (pcc|reg)-struct-return )
          | -m(no-)?( red-zone | omit-leaf-frame-pointer | stackrealign | vzeroupper | cld
                    | (preferred|incoming)-stack-boundary=\\d+ | accumulate-outgoing-args
                    | (indirect-branch|function-return|harden-sls|retpoline|stack-protector-guard
                      |tls|prefer|fentry|speculative-load).* | (record|nop)-mcount | ieee-fp
                    | inline-all-stringops | skip-rax-setup | asm=\\w+ | direct-extern-access
                    | relax-all | abi=sysv | hard-float | 80387 | glibc | long-double-80
                    | branches-within-32B-boundaries | avx256-split-.* | align-stringops | stv
                    | push-args | force-(drap|indirect-call) | manual-endbr | cet-switch | needed
                    | stack-arg-probe | record-return | 8bit-idiv | regparm=\\d )
          """);

  private static final Pattern TOOLS =
      table(
          "-f(pass-)?plugin[-=].* | -(wrapper|specs|load|add-plugin|plugin)=.* | -B.+ | -finstrument-functions.*");

  private FlagTable() {}

  public static Treatment of(String flag) {
    if (matches(LANGUAGE, flag) || isInstructionSet(flag)) {
      return Treatment.KEEP;
    }
    if (matches(MACROS, flag)) {
      return Treatment.MACROS_ONLY;
    }
    if (matches(BOOKKEEPING, flag) || matches(CODE_GENERATION, flag)) {
      return Treatment.HARMLESS;
    }
    return matches(TOOLS, flag) ? Treatment.TOOL : Treatment.UNKNOWN;
  }

  /** Whether the flag only says which x86 instructions there are. */
  static boolean isInstructionSet(String flag) {
    return matches(INSTRUCTION_SET, flag);
  }

  private static boolean matches(Pattern table, String flag) {
    return table.matcher(flag).matches();
  }

  private static Pattern table(String alternatives) {
    return Pattern.compile(alternatives, Pattern.COMMENTS | Pattern.DOTALL);
  }
}
