package dev.cordon.fuzz.sample;

import java.io.IOException;

/** Any bytes are damaged, or a sample that can be written and read again. */
public final class SampleFuzzTarget {
  private SampleFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    Sample sample;
    try {
      sample = SampleFormat.decode(data);
    } catch (IOException _) {
      return;
    }
    SampleFormat.decode(SampleFormat.encode(sample));
  }
}
