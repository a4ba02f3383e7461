package dev.cordon.project;

import dev.cordon.target.AddressRange;
import dev.cordon.target.TargetMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the user says about the machine that the program runs on.
 *
 * @param target empty where the project file, or else the default, decides
 * @param linkerScript empty where the project file decides
 * @param devices further addresses that are registers
 * @param interrupts further functions that are handlers
 */
public record BoardOptions(
    Optional<TargetMachine> target,
    Optional<Path> linkerScript,
    List<AddressRange> devices,
    List<String> interrupts) {
  public static final BoardOptions NONE =
      new BoardOptions(Optional.empty(), Optional.empty(), List.of(), List.of());
}
