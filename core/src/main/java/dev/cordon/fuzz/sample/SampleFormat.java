package dev.cordon.fuzz.sample;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A sample as the content of a file. The buffer of a libFuzzer target is stored as it is, so that
 * other fuzzers can read it; anything else gets a header with a version.
 */
public final class SampleFormat {
  /** The stream that {@code LLVMFuzzerTestOneInput} gets. */
  private static final String RAW_STREAM = "data";

  private static final String MAGIC = "\0cordon input\n";
  private static final int VERSION = 1;
  private static final List<Choice.Format> FORMATS = List.of(Choice.Format.values());

  private SampleFormat() {}

  /** Whether the content is just bytes, with no header. */
  public static boolean isRaw(byte[] content) {
    int length = Math.min(content.length, MAGIC.length());
    return !MAGIC.equals(new String(content, 0, length, StandardCharsets.ISO_8859_1));
  }

  public static byte[] encode(Sample sample) {
    Input input = sample.toInput();
    byte[] raw = input.streams().getOrDefault(RAW_STREAM, "").getBytes(StandardCharsets.ISO_8859_1);
    if (hasOnlyRawStream(sample) && isRaw(raw)) {
      return raw;
    }
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(content)) {
      out.writeBytes(MAGIC);
      out.writeInt(VERSION);
      out.writeInt(input.streams().size());
      for (Map.Entry<String, String> stream : input.streams().entrySet()) {
        writeText(out, stream.getKey());
        writeBytes(out, stream.getValue().getBytes(StandardCharsets.ISO_8859_1));
      }
      out.writeInt(input.choices().size());
      for (Choice choice : input.choices()) {
        writeText(out, choice.label());
        out.writeByte(FORMATS.indexOf(choice.format()));
        out.writeLong(choice.value());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return content.toByteArray();
  }

  /** Fails if the content has a header, but is damaged or of another version. */
  public static Sample decode(byte[] content) throws IOException {
    if (isRaw(content)) {
      Sample sample = new Sample();
      sample.put(RAW_STREAM, content);
      return sample;
    }
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(content));
    in.skipNBytes(MAGIC.length());
    if (in.readInt() != VERSION) {
      throw new IOException("another version");
    }
    Map<String, String> streams = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      streams.put(readText(in), new String(readBytes(in), StandardCharsets.ISO_8859_1));
    }
    List<Choice> choices = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      String label = readText(in);
      int format = in.readUnsignedByte();
      if (format >= FORMATS.size()) {
        throw new IOException("an unknown kind of choice");
      }
      choices.add(new Choice(label, FORMATS.get(format), in.readLong()));
    }
    return Sample.of(new Input(choices, streams, Map.of(), Map.of()));
  }

  private static boolean hasOnlyRawStream(Sample sample) {
    for (int i = 0; i < sample.labelCount(); i++) {
      if (!sample.choices(i).isUsual()) {
        return false;
      }
    }
    int raw = sample.indexOfStream(RAW_STREAM);
    for (int i = 0; i < sample.streamCount(); i++) {
      if (i != raw && sample.stream(i).length() > 0) {
        return false;
      }
    }
    return raw >= 0 && sample.callCount() == 0;
  }

  private static void writeText(DataOutputStream out, String text) throws IOException {
    writeBytes(out, text.getBytes(StandardCharsets.UTF_8));
  }

  private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String readText(DataInputStream in) throws IOException {
    return new String(readBytes(in), StandardCharsets.UTF_8);
  }

  private static byte[] readBytes(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > in.available()) {
      throw new IOException("cut short");
    }
    return in.readNBytes(length);
  }
}
