package dev.cordon.jit.runtime;

import dev.cordon.input.Choice;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.InputSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The primitives that take input. */
public final class InputReader {
  private static final List<Choice.Format> FORMATS = List.of(Choice.Format.values());

  private static final List<Primitive.Request> REQUESTS = List.of(Primitive.Request.values());
  private static final byte[] NO_BYTES = {};
  static final int TEXT = Primitive.Content.TEXT.code();

  private static final long MOST_ARGUMENTS = 32;

  /** A stream, and how far it has been read. These are used again by later runs. */
  private static final class Stream {
    String name = "";
    byte[] bytes = new byte[0];
    int position;
    int end;
  }

  private final Arena arena;
  private final ObjectTable table;
  private final PointerFormat format;
  private final AccessChecks accesses;
  private final HeapPrimitives heap;
  private final RunState run;
  private final List<Stream> streams = new ArrayList<>();
  private final Map<String, List<String>> repeatedNames = new HashMap<>();
  private final String[] argumentNames = new String[(int) MOST_ARGUMENTS];
  private final String[] settingNames = new String[(int) MOST_ARGUMENTS];
  private byte[] scratch = NO_BYTES;
  private int streamCount;
  private @Nullable InputSource source;

  InputReader(
      Arena arena, ObjectTable table, AccessChecks accesses, HeapPrimitives heap, RunState run) {
    this.arena = arena;
    this.table = table;
    format = table.format;
    this.accesses = accesses;
    this.heap = heap;
    this.run = run;
    Arrays.setAll(argumentNames, index -> ("argv[" + index + "]").intern());
    Arrays.setAll(settingNames, index -> ("envp[" + index + "]").intern());
  }

  public long choose(long label, int kind, long low, long high) {
    return choose(accesses.label(label), FORMATS.get(kind), low, high);
  }

  public int openStream(long name) {
    return open(accesses.label(name));
  }

  public long read(int handle, long buffer, long size, int delimiter) {
    Stream stream = streams.get(Objects.checkIndex(handle, streamCount));
    await(stream, size, delimiter);
    int left = stream.end - stream.position;
    int length = size >= 0 && size < left ? (int) size : left;
    if (delimiter >= 0) {
      length = Math.min(length, lengthBefore(stream, (byte) delimiter, length) + 1);
    }
    arena.put(accesses.writable(buffer, length), stream.bytes, stream.position, length);
    stream.position += length;
    return length;
  }

  public long inputObject(long name, int content, long lengthPointer) {
    return inputObject(accesses.label(name), content, lengthPointer);
  }

  public long arguments(long countPointer) {
    long count = choose("argc", Choice.Format.SIGNED, 1, MOST_ARGUMENTS);
    arena.putNumber(accesses.writable(countPointer, Integer.BYTES), count, Integer.BYTES);
    return strings(argumentNames, count);
  }

  public long environment() {
    return strings(settingNames, choose("envc", Choice.Format.SIGNED, 0, MOST_ARGUMENTS));
  }

  private long strings(String[] names, long count) {
    long vector = heap.allocate((count + 1) * format.bytes(), HeapPrimitives.LIBRARY);
    for (int i = 0; i < count; i++) {
      long argument = inputObject(names[i], TEXT, 0);
      arena.putNumber(table.address(vector) + (long) i * format.bytes(), argument, format.bytes());
    }
    return vector;
  }

  public long askFuzzer(int request, long pointer, long length, long room) {
    if (room == 0) {
      return source()
          .serve(
              REQUESTS.get(request),
              NO_BYTES,
              request == Primitive.Request.REJECT.code() ? (int) length : 0);
    }
    if (room != scratch.length) {
      scratch = new byte[(int) Math.clamp(room, 0, accesses.room(pointer))];
    }
    int given = Math.clamp(length, 0, scratch.length);
    arena.get(table.address(pointer), scratch, given);
    long answer = source().serve(REQUESTS.get(request), scratch, given);
    if (REQUESTS.get(request) == Primitive.Request.MUTATE) {
      arena.put(accesses.writable(pointer, answer), scratch, 0, (int) answer);
    }
    return answer;
  }

  @SuppressWarnings("ByteBufferBackingArray") // A source wraps a whole array.
  private void await(Stream stream, long size, int delimiter) {
    for (int left = stream.end - stream.position;
        Long.compareUnsigned(left, size) < 0;
        left = stream.end - stream.position) {
      if (delimiter >= 0 && lengthBefore(stream, (byte) delimiter, left) < left) {
        return;
      }
      ByteBuffer more = Objects.requireNonNull(source).await(stream.name, stream.end);
      if (more == null || more.limit() == stream.end) {
        return;
      }
      stream.bytes = more.array();
      stream.end = more.limit();
    }
  }

  void begin(InputSource input) {
    source = input;
    streamCount = 0;
  }

  private long choose(String label, Choice.Format kind, long low, long high) {
    long value = source().choose(label, kind, low, high);
    if (kind.isEndless() && source().isSpent()) {
      throw run.outOfInput();
    }
    boolean inside = Long.compareUnsigned(value - low, high - low) <= 0;
    return inside ? value : Choice.within(value, low, high);
  }

  private long inputObject(String name, int content, long lengthPointer) {
    Stream stream = streams.get(open(name));
    int length = stream.end - stream.position;
    long pointer;
    if (content == TEXT) {
      length = lengthBefore(stream, (byte) 0, length);
      pointer = heap.allocate(length + 1L, HeapPrimitives.LIBRARY);
    } else {
      pointer = heap.reserve(length, ObjectTable.AUXILIARY);
    }
    arena.put(table.address(pointer), stream.bytes, stream.position, length);
    if (lengthPointer != 0) {
      arena.putNumber(accesses.writable(lengthPointer, format.bytes()), length, format.bytes());
    }
    return pointer;
  }

  private int open(String name) {
    int earlier = 0;
    for (int i = 0; i < streamCount; i++) {
      earlier += streams.get(i).name.equals(name) ? 1 : 0;
    }
    run.spend(32L * streamCount);
    ByteBuffer content = source().stream(earlier == 0 ? name : repeated(name, earlier));
    if (streamCount == streams.size()) {
      streams.add(new Stream());
    }
    Stream stream = streams.get(streamCount);
    stream.name = name;
    stream.bytes = content.array();
    stream.position = content.arrayOffset() + content.position();
    stream.end = content.arrayOffset() + content.limit();
    return streamCount++;
  }

  private String repeated(String name, int earlier) {
    List<String> names = repeatedNames.computeIfAbsent(name, _ -> new ArrayList<>());
    while (names.size() < earlier) {
      names.add((name + "#" + (names.size() + 2)).intern());
    }
    return names.get(earlier - 1);
  }

  private InputSource source() {
    run.endPreparation();
    return Objects.requireNonNull(source);
  }

  private static int lengthBefore(Stream stream, byte delimiter, int limit) {
    int length = 0;
    while (length < limit && stream.bytes[stream.position + length] != delimiter) {
      length++;
    }
    return length;
  }
}
