package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How large what is compiled may be. Each limit is far above what real code needs. */
final class CompileLimits {
  private static final long MEBIBYTE = 1 << 20;
  static final long SOURCE_BYTES = 64 * MEBIBYTE;
  static final long EXPORT_BYTES = 512 * MEBIBYTE;

  /** Macros that expand without end would otherwise fill the machine before the time is up. */
  static final long COMPILER_MEMORY_BYTES = 4096 * MEBIBYTE;

  private static final String RESIDENT = "VmRSS:";

  private CompileLimits() {}

  static String inWords(long bytes) {
    return bytes / MEBIBYTE + " MiB";
  }

  /** {@code what} names the file in a message. */
  static void checkSize(Path file, long limit, String what) {
    if (file.toFile().length() > limit) {
      throw new BadInputException(what + " is larger than the limit of " + inWords(limit));
    }
  }

  /** The memory that a running process occupies, or zero if it has ended. */
  static long memoryOf(ProcessHandle process) {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
        if (line.startsWith(RESIDENT)) {
          return Long.parseLong(line.replaceAll("\\D", "")) * 1024;
        }
      }
      return 0;
    } catch (IOException _) {
      return 0;
    }
  }
}
