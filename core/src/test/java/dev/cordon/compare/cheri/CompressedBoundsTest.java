package dev.cordon.compare.cheri;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class CompressedBoundsTest {
  @Example
  void boundsAreExactBelowFourKibibytesAndThenPadded() {
    assertThat(CompressedBounds.of(3, 4095)).isEqualTo(new CompressedBounds(3, 4098));
    assertThat(CompressedBounds.of(0, 4097)).isEqualTo(new CompressedBounds(0, 4104));
    assertThat(CompressedBounds.of(0, 8193)).isEqualTo(new CompressedBounds(0, 8208));
    assertThat(CompressedBounds.of(4, 4096)).isEqualTo(new CompressedBounds(0, 4104));
  }

  @Example
  void roundingMayCarryIntoTheExponent() {
    assertThat(CompressedBounds.of(12, 8190)).isEqualTo(new CompressedBounds(0, 8208));
  }

  @Property(seed = "1", tries = 300)
  void boundsHoldWhatWasAskedForAndLittleMore(
      @ForAll @LongRange(max = 1L << 40) long start,
      @ForAll @LongRange(max = 1L << 40) long length) {
    CompressedBounds bounds = CompressedBounds.of(start, length);
    assertThat(bounds.allow(start, length)).isTrue();
    assertThat(bounds.allow(bounds.top(), 1) || bounds.allow(bounds.base() - 1, 1)).isFalse();
    assertThat(bounds.top() - bounds.base() - length).isLessThanOrEqualTo(length / 128);
  }
}
