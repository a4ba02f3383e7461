package dev.cordon.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import dev.cordon.cli.HostCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * No program is {@code true} whose planted fault shows in a native run, and none is {@code false}
 * without that fault. {@code -Dcordon.seeds} sets how many there are. A program with a wrong
 * verdict is kept in {@code build/planted}.
 */
class PlantedFaultsTest {
  private static final int FIRST_SEED = Integer.getInteger("cordon.firstSeed", 0);
  private static final int SEEDS = Integer.getInteger("cordon.seeds", 12);
  private static final int STEPS_FOR_A_PROOF = 300;

  /** What the sanitizers print, or the bytes with which GCC and ASan fill unset memory. */
  private static final Map<String, Pattern> NATIVE_SIGNS =
      Map.of(
          "valid-deref",
          Pattern.compile("overflow|underflow|use-after|SEGV|out of bounds|null pointer"),
          "valid-free",
          Pattern.compile("double-free|not malloc"),
          "valid-memtrack",
          Pattern.compile("detected memory leaks"),
          "valid-init",
          Pattern.compile("(?m)^(fefefefe|bebebebe)$"),
          "no-crash",
          Pattern.compile("division by zero|Assertion"));

  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<String> wrong = new ArrayList<>();

  @Test
  void noVerdictIsWrong(@TempDir Path scratch) throws IOException, InterruptedException {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
      PlantedProgram program = PlantedProgram.of(seed);
      Path file = new Cordon(scratch).write("planted" + seed + ".c", program.source());
      String model = seed % 8 == 6 ? "ILP32" : "LP64";
      if (!showsNatively(file, program.property(), model)) {
        count("not confirmed");
      } else if (program.isLate()) {
        checkLate(file);
      } else {
        checkEarly(file, program.property(), model);
      }
    }
    System.out.println("Planted faults: " + counts);
    assertThat(wrong).isEmpty();
    assertThat(counts).containsKeys("early: found", "early twin: true", "late: proof refused");
    assertThat(counts.getOrDefault("not confirmed", 0)).isLessThan(SEEDS / 4);
  }

  /** All paths end, so the search can judge the program and its twin. */
  private void checkEarly(Path file, String property, String model) throws IOException {
    String verdict = verdictOf(file, "--data-model", model, "--timeout", "30");
    boolean isFound = verdict.equals("false(" + property + ")");
    count(isFound ? "early: found" : "early: " + verdict);
    if (!isFound && !verdict.startsWith("unknown(")) {
      fail(file, verdict + " under " + model + ", in place of false(" + property + ")");
    }
    String twin = verdictOf(file, "--data-model", model, "--timeout", "30", "-DPLANTED=0");
    count("early twin: " + twin);
    if (!twin.equals("true") && !twin.startsWith("unknown(")) {
      fail(file, twin + " under " + model + " with -DPLANTED=0");
    }
  }

  /**
   * The prover runs alone, on a budget of steps, so that a slow machine hides no wrong proof. The
   * search gets a moment too, since it would end at once if it wrongly took a state for a known
   * one.
   */
  private void checkLate(Path file) throws IOException {
    ProverAlone.Result proof = ProverAlone.run(file, List.of(), STEPS_FOR_A_PROOF);
    count(proof.alarms().isEmpty() ? "late: proof unfinished" : "late: proof refused");
    if (proof.isProved() || verdictOf(file, "--timeout", "1").equals("true")) {
      fail(file, "true");
    }
  }

  private static String verdictOf(Path file, String... options) {
    List<String> command = new ArrayList<>(List.of("check", file.toString(), "--jobs", "1"));
    command.addAll(List.of(options));
    Cordon.Answer answer = new Cordon(file.getParent()).run(command, new byte[0]);
    assertThat(answer.lastLine()).as("%s%n%s", file, answer.err()).startsWith("Verdict: ");
    return answer.lastLine().substring("Verdict: ".length());
  }

  private static boolean showsNatively(Path file, String property, String model)
      throws IOException, InterruptedException {
    Path folder = file.getParent();
    Path executable = folder.resolve("native");
    ProcessBuilder gcc =
        new ProcessBuilder(
            "gcc",
            model.equals("ILP32") ? "-m32" : "-m64",
            "-idirafter/usr/include/x86_64-linux-gnu",
            "-w",
            "-DTRIGGER",
            "-fsanitize=address,bounds,null,integer-divide-by-zero",
            "-fno-sanitize-recover=all",
            "-ftrivial-auto-var-init=pattern",
            "-o",
            executable.toString(),
            file.toString());
    Cordon.Answer built = HostCommand.run(gcc, folder);
    assertThat(built.exitCode()).as("%s", built.err()).isZero();
    ProcessBuilder run = new ProcessBuilder(executable.toString());
    run.environment().put("ASAN_OPTIONS", "symbolize=0:detect_stack_use_after_return=1");
    run.environment().put("LSAN_OPTIONS", "use_stacks=0:use_registers=0");
    Cordon.Answer answer = HostCommand.run(run, folder);
    return NATIVE_SIGNS.get(property).matcher(answer.out() + answer.err()).find();
  }

  private void count(String outcome) {
    counts.merge(outcome, 1, Integer::sum);
  }

  private void fail(Path file, String verdict) throws IOException {
    Path kept = Files.createDirectories(Cordon.HOME.resolve("build/planted"));
    wrong.add(
        Files.writeString(kept.resolve(file.getFileName()), Files.readString(file))
            + ": "
            + verdict);
  }
}
