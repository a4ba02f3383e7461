package dev.cordon.fuzz.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.fuzz.sample.Sample;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TruncationsTest {
  @Test
  void aShortStreamEndsAtEveryPlace() {
    assertThat(lengthsTried(4)).containsExactly(3, 2, 1, 0);
    assertThat(lengthsTried(0)).isEmpty();
  }

  @Test
  void aLongStreamIsCutDenselyOnlyNearItsEnd() {
    assertThat(lengthsTried(100_000))
        .startsWith(99_999, 99_998)
        .anyMatch(length -> length < 1_000)
        .hasSizeLessThanOrEqualTo(256);
  }

  private static List<Integer> lengthsTried(int length) {
    Sample base = new Sample();
    base.put("data", new byte[length]);
    List<Integer> lengths = new ArrayList<>();
    Truncations.tryAll(
        base,
        new TrialRunner() {
          @Override
          public boolean isOpen() {
            return true;
          }

          @Override
          public void attempt(Sample sample) {
            lengths.add(sample.size());
          }
        });
    return lengths;
  }
}
