package dev.cordon.report.json;

import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.UserFile;
import dev.cordon.check.verdict.Finding;
import dev.cordon.input.AtomicFile;
import dev.cordon.input.InputJson;
import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import dev.cordon.project.BadInputException;
import dev.cordon.property.FaultKind;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** A finding on disk, with all that a replay needs. Every version stays readable. */
public final class FindingFile {
  private static final int VERSION = 1;
  private static final int LARGEST_FILE = 1 << 28;

  private FindingFile() {}

  /**
   * Saves a finding under the output folder. The file is named after its content and appears whole
   * or not at all, so that runs may share the folder.
   */
  public static Path save(Finding finding, CheckSetup setup, Path out, WorkingDirectory directory)
      throws IOException {
    byte[] content = document(finding, setup, directory).getBytes(StandardCharsets.US_ASCII);
    CRC32 checksum = new CRC32();
    checksum.update(content);
    Path folder = out.resolve("findings");
    // A name may be taken by another finding with the same checksum, or by a damaged file.
    for (int number = (int) checksum.getValue(); ; number++) {
      Path file = folder.resolve(HexFormat.of().toHexDigits(number) + ".json");
      if (!Files.isRegularFile(file)) {
        AtomicFile.write(file, content);
        return file;
      }
      if (Arrays.equals(Files.readAllBytes(file), content)) {
        return file;
      }
    }
  }

  public static SavedFinding read(Path file, WorkingDirectory directory) {
    return parse(file, UserFile.read(file, LARGEST_FILE, "saved finding"), directory);
  }

  /** Reads the content of a saved finding that {@code file} is or holds. */
  public static SavedFinding parse(Path file, byte[] content, WorkingDirectory directory) {
    try {
      JsonValue saved = JsonValue.parse(content);
      long version = saved.field(Json.VERSION_FIELD).number();
      if (version != VERSION) {
        throw new BadInputException(
            file + " has format version " + version + "; this Cordon reads version " + VERSION);
      }
      return new SavedFinding(
          SetupJson.read(saved.field("setup"), directory),
          saved.field("entry").string(),
          InputJson.read(saved.field("input")),
          saved.field("kind").oneOf(FaultKind.values()),
          saved.field("function").string());
    } catch (JsonValue.MalformedException | InvalidPathException e) {
      throw new BadInputException(file + " is damaged or no saved finding: " + e.getMessage(), e);
    }
  }

  /** The content of a saved finding. */
  public static String document(Finding finding, CheckSetup setup, WorkingDirectory directory) {
    return Json.document(
        VERSION,
        json -> {
          new JsonReport(directory).fault(json, finding);
          json.writeObjectPropertyStart("setup");
          SetupJson.write(json, setup, directory);
          json.writeEndObject();
          json.writeObjectPropertyStart("input");
          InputJson.write(json, finding.input());
          json.writeEndObject();
        });
  }
}
