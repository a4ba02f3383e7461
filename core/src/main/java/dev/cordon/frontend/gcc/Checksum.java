package dev.cordon.frontend.gcc;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit checksum that tells changed or damaged content from the original. It need not resist an
 * attacker, and a cryptographic digest would slow every start.
 */
final class Checksum {
  private Checksum() {}

  static long of(byte[] bytes, int length) {
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    first.update(bytes, 0, length);
    second.update(bytes, 0, length);
    return first.getValue() << 32 | second.getValue();
  }

  static String of(byte[] bytes) {
    return Long.toHexString(of(bytes, bytes.length));
  }

  static String of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }
}
