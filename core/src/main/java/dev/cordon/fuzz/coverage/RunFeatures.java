package dev.cordon.fuzz.coverage;

import dev.cordon.jit.compiler.CompiledProgram;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The features of a machine's last run. A feature is an edge together with how often it was taken:
 * 1, 2, 3, 4 to 7, 8 to 15, 16 to 31, 32 to 127, or more. Its number is eight times the edge's,
 * plus the index of that class.
 */
public final class RunFeatures {
  public static final int FEATURES_PER_EDGE = 8;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int[] LEAST_OF_CLASS = {1, 2, 3, 4, 8, 16, 32, 128};

  private final CompiledProgram program;
  private final byte[] counters;

  /** For two counters at once, the bits of their classes. */
  private final char[] classes = new char[1 << Character.SIZE];

  public RunFeatures(CompiledProgram program, byte[] counters) {
    this.program = program;
    this.counters = counters;
    for (int index = 0; index < LEAST_OF_CLASS.length; index++) {
      Arrays.fill(classes, LEAST_OF_CLASS[index], 1 << Byte.SIZE, (char) (1 << index));
    }
    for (int pair = 1 << Byte.SIZE; pair < classes.length; pair++) {
      classes[pair] = (char) (classes[pair >> Byte.SIZE] << Byte.SIZE | classes[pair & 0xff]);
    }
  }

  public static int edgeOf(int feature) {
    return feature / FEATURES_PER_EDGE;
  }

  /** Prepares for the next run. */
  public void clear() {
    Arrays.fill(counters, 0, Long.BYTES * wordCount(), (byte) 0);
  }

  public boolean hasAll(int[] features) {
    for (int feature : features) {
      if (classes[counters[edgeOf(feature)] & 0xff] != 1 << feature % FEATURES_PER_EDGE) {
        return false;
      }
    }
    return true;
  }

  public boolean takesAll(BitSet edges) {
    return edges.stream().allMatch(edge -> counters[edge] != 0);
  }

  /** In ascending order. */
  public int[] features() {
    long[] words = new long[wordCount()];
    Arrays.setAll(words, index -> classify(counts(index)));
    return BitSet.valueOf(words).stream().toArray();
  }

  /** Adds one for each edge that was taken, as far as the array reaches. */
  public void tally(int[] runsByEdge) {
    int words = Math.min(wordCount(), runsByEdge.length / Long.BYTES);
    for (int index = 0; index < words; index++) {
      if (counts(index) != 0) {
        for (int edge = Long.BYTES * index; edge < Long.BYTES * (index + 1); edge++) {
          runsByEdge[edge] += counters[edge] == 0 ? 0 : 1;
        }
      }
    }
  }

  int wordCount() {
    return Math.ceilDiv(program.edgeCount(), Long.BYTES);
  }

  /** The counters of eight edges. */
  long counts(int index) {
    return (long) WORDS.get(counters, Long.BYTES * index);
  }

  /** The features of eight edges, as a set of bits. */
  long classify(long counts) {
    return classes[(char) counts]
        | (long) classes[(char) (counts >>> 16)] << 16
        | (long) classes[(char) (counts >>> 32)] << 32
        | (long) classes[(char) (counts >>> 48)] << 48;
  }
}
