package dev.cordon.jit.runtime;

import dev.cordon.jit.ProgramOutput;
import dev.cordon.jit.code.Int128;
import dev.cordon.number.FloatText;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The primitives that write output, and that turn floats into text and back. */
public final class OutputPrimitives {
  private final Arena arena;
  private final AccessChecks accesses;
  private final RunState run;
  private final @Nullable ProgramOutput output;

  OutputPrimitives(
      Arena arena, AccessChecks accesses, RunState run, @Nullable ProgramOutput output) {
    this.arena = arena;
    this.accesses = accesses;
    this.run = run;
    this.output = output;
  }

  public boolean isOutputReal() {
    return output != null;
  }

  public void write(int descriptor, long bytes, long size) {
    if (output == null) {
      accesses.observeBytes(bytes, size);
    } else {
      output.write(descriptor, accesses.bytes(bytes, size));
    }
  }

  public void note(long sentence) {
    Objects.requireNonNull(output).note(accesses.label(sentence));
  }

  public long formatFloat(
      long buffer, long size, long value, int bits, int conversion, int precision, int alternate) {
    run.spend(100 + 100L * Math.max(precision, 0));
    long address = accesses.readable(value, bits / 8);
    long high = bits > Long.SIZE ? arena.number(address + Long.BYTES, bits / 8 - Long.BYTES) : 0;
    Int128 number = new Int128(arena.number(address, Math.min(bits / 8, Long.BYTES)), high);
    FloatText.Form form = alternate == 0 ? FloatText.Form.PLAIN : FloatText.Form.ALTERNATE;
    byte[] text =
        FloatText.format(number.toUnsigned(), bits, (char) conversion, precision, form)
            .getBytes(StandardCharsets.ISO_8859_1);
    int stored = size >= 0 && size < text.length ? (int) size : text.length;
    arena.put(accesses.writable(buffer, stored), text, 0, stored);
    return text.length;
  }

  public void parseFloat(long text, long length, long result, int bits) {
    run.spend(100 + length);
    String literal = new String(accesses.bytes(text, length), StandardCharsets.ISO_8859_1);
    BigInteger value = FloatText.parse(literal, bits);
    byte[] bytes = new byte[bits / 8];
    for (int i = 0; i < bytes.length; i++) {
      bytes[arena.isBigEndian ? bytes.length - 1 - i : i] = value.shiftRight(8 * i).byteValue();
    }
    arena.put(accesses.writable(result, bytes.length), bytes, 0, bytes.length);
  }
}
