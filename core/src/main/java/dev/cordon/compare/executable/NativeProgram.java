package dev.cordon.compare.executable;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.compare.host.HostProgram;
import dev.cordon.compare.host.ProcessResult;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.input.Schedule;
import dev.cordon.project.Installation;
import dev.cordon.property.Specification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A codebase with a list of cases. Each tool's executable is built once, and serves them all. */
public final class NativeProgram {
  private static final Duration TIME_TO_COMPILE = Duration.ofMinutes(10);
  private static final Pattern UNDEFINED = Pattern.compile("undefined reference to `([^']+)'");

  private final List<NativeCase> cases;
  private final CheckSetup setup;
  private final ScratchFolder scratch;
  private final Harness harness;
  private final Set<String> stubbed = new TreeSet<>();
  private final Set<String> missing = new TreeSet<>();
  private final Map<NativeTool, ToolInstallation> installations = new EnumMap<>(NativeTool.class);
  private final Map<NativeTool, Path> executables = new EnumMap<>(NativeTool.class);
  private final Map<NativeTool, String> failures = new EnumMap<>(NativeTool.class);

  /** All cases are of one codebase. */
  public NativeProgram(
      List<NativeCase> cases, CheckSetup setup, Installation installation, ScratchFolder scratch)
      throws IOException {
    this.cases = cases;
    this.setup = setup;
    this.scratch = scratch;
    this.harness = Harness.write(scratch.newFolder("driver"), cases, setup, installation);
    setup.stubbed().stream().filter(name -> name.matches("\\w+")).forEach(stubbed::add);
  }

  /** The executable, which is built on first use. */
  public Path executable(NativeTool tool) throws UnavailableException, IOException {
    String failure = failures.get(tool);
    if (failure != null) {
      throw new UnavailableException(failure);
    }
    try {
      ToolInstallation installation = installation(tool);
      NativeTool built =
          tool == NativeTool.VALGRIND || tool == NativeTool.HELGRIND ? NativeTool.PLAIN : tool;
      Path executable = executables.get(built);
      if (executable == null) {
        executable = build(built, installation);
        executables.put(built, executable);
      }
      return executable;
    } catch (UnavailableException e) {
      failures.put(tool, e.reason());
      throw e;
    }
  }

  /** The command that runs a case under a tool, in a folder of its own. */
  public HostProgram command(NativeTool tool, NativeCase chosen, Duration limit)
      throws UnavailableException, IOException {
    List<String> words = new ArrayList<>(tool.launcher());
    words.add(executable(tool).toString());
    Map<String, String> variables = new HashMap<>(tool.variables());
    variables.put("CORDON_CASE", Integer.toString(cases.indexOf(chosen)));
    return new HostProgram(words, scratch.newFolder("run"), variables, limit);
  }

  /** Names, in a sentence, what an input decides but a native run takes from the real world. */
  public Optional<String> unsupplied(Input input) {
    InterposedFunctions standIns = new InterposedFunctions(setup.settings());
    return input.choices().stream()
        // Which schedule a native run meets is part of what a comparison measures.
        .filter(choice -> !choice.label().equals(Schedule.LABEL))
        .filter(choice -> !standIns.supply(choice.label()) && !isStubbed(choice))
        .map(choice -> "a native run cannot be given the result of " + choice.label())
        .findFirst();
  }

  /** Writes a folder in which {@code run.sh} builds and runs the first case, without Cordon. */
  public void keep(NativeTool tool, Optional<ClientProgram> client, Path folder)
      throws UnavailableException, IOException {
    executable(tool);
    RegressionTest.write(harness, tool, installation(tool), folder);
    if (client.isPresent()) {
      RegressionTest.writeClient(client.get(), setup.project(), tool, folder);
    }
  }

  private boolean isStubbed(Choice choice) {
    return stubbed.contains(choice.label())
        && (choice.format() == Choice.Format.SIGNED || choice.format() == Choice.Format.UNSIGNED);
  }

  private ToolInstallation installation(NativeTool tool) throws UnavailableException, IOException {
    if (setup.project().target().isBoard()) {
      throw new UnavailableException(
          "a program for " + setup.project().target().name() + " cannot run on this machine");
    }
    ToolInstallation known = installations.get(tool);
    if (known == null) {
      known = ToolInstallation.of(tool, setup.project().dataModel(), scratch);
      installations.put(tool, known);
    }
    return known;
  }

  private Path build(NativeTool tool, ToolInstallation installation)
      throws UnavailableException, IOException {
    Path folder = scratch.newFolder(tool.id());
    BuildPlan plan =
        new BuildPlan(harness, tool, installation, file -> file.toAbsolutePath().toString());
    Optional<ProcessResult> failure = run(plan.compiling(), folder);
    if (failure.isEmpty()) {
      failure = link(plan, folder);
      if (failure.isPresent() && learnUndefined(failure.get().output())) {
        failure = link(plan, folder);
      }
    }
    if (failure.isPresent()) {
      throw new UnavailableException("the native build failed: " + failure.get().complaint());
    }
    return folder.resolve(BuildPlan.EXECUTABLE);
  }

  private Optional<ProcessResult> link(BuildPlan plan, Path folder) throws IOException {
    Files.writeString(
        harness.folder().resolve(Harness.STUBS), GeneratedFiles.stubs(stubbed, missing));
    return run(plan.linking(), folder);
  }

  /** As on Cordon's machine, a function without a body matters only to a run that calls it. */
  private boolean learnUndefined(String linkerOutput) {
    boolean stubsAll = setup.settings().specification().rules() == Specification.Rules.SV_COMP;
    List<String> names =
        UNDEFINED.matcher(linkerOutput).results().map(hit -> hit.group(1)).toList();
    for (String name : names) {
      (stubsAll || name.startsWith("__VERIFIER_nondet_") ? stubbed : missing).add(name);
    }
    return !names.isEmpty();
  }

  /** The first command that fails. */
  private Optional<ProcessResult> run(List<List<String>> commands, Path folder) throws IOException {
    for (List<String> words : commands) {
      ProcessResult done =
          scratch.runTool(new HostProgram(words, folder, Map.of(), TIME_TO_COMPILE));
      if (done.status() != 0) {
        return Optional.of(done);
      }
    }
    return Optional.empty();
  }
}
