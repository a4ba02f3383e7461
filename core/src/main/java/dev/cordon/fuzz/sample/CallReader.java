package dev.cordon.fuzz.sample;

import dev.cordon.ir.CallCatalogue;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands each call of a sequence its own tracks. */
final class CallReader {
  private static final int MOST_TRACKS = 1 << 12;

  private final IdentityHashMap<String, String> plainNames = new IdentityHashMap<>();
  private final List<ChoiceTrack> choices = new ArrayList<>();
  private final List<ByteTrack> streams = new ArrayList<>();
  private Sample sample = new Sample();
  private int call;
  private int nextLabel;
  private int nextStream;

  void begin(Sample sequence) {
    sample = sequence;
    call = 0;
    nextLabel = 0;
    nextStream = 0;
    if (sample.callCount() > 0) {
      sample.sortByCall();
    }
  }

  /** The number of the running call; zero before the first. */
  int call() {
    return call;
  }

  /** Moves on to the next call, and gives its selector, or zero at the end. */
  long advance() {
    call++;
    choices.clear();
    streams.clear();
    for (; nextLabel < sample.labelCount() && sample.choices(nextLabel).call <= call; nextLabel++) {
      if (sample.choices(nextLabel).call == call) {
        choices.add(sample.choices(nextLabel));
      }
    }
    for (;
        nextStream < sample.streamCount() && sample.stream(nextStream).call <= call;
        nextStream++) {
      if (sample.stream(nextStream).call == call) {
        streams.add(sample.stream(nextStream));
      }
    }
    return call <= sample.callCount() ? sample.selector(call) : CallCatalogue.NO_CALL;
  }

  /** The running call's track with this label, or null if there is no room for it. */
  @Nullable ChoiceTrack choices(String label) {
    for (int i = 0; i < choices.size(); i++) {
      if (choices.get(i).label().equals(label)) {
        return choices.get(i);
      }
    }
    if (!hasRoom()) {
      return null;
    }
    choices.add(sample.addChoices(label));
    choices.getLast().call = call;
    return choices.getLast();
  }

  /** The running call's next stream with this name, whatever number the run has given it. */
  @Nullable ByteTrack stream(String numbered, InputGenerator generator) {
    String name = plainNames.computeIfAbsent(numbered, CallReader::withoutNumber);
    for (int i = 0; i < streams.size(); i++) {
      if (streams.get(i).name().equals(name) && !streams.get(i).isOpened()) {
        return streams.get(i);
      }
    }
    if (!hasRoom()) {
      return null;
    }
    streams.add(sample.addStream(name));
    streams.getLast().call = call;
    generator.fill(streams.getLast());
    return streams.getLast();
  }

  /** What runs after the last call, such as an exit handler, gets no input. */
  private boolean hasRoom() {
    return call <= sample.callCount() && sample.labelCount() + sample.streamCount() < MOST_TRACKS;
  }

  private static String withoutNumber(String name) {
    return name.replaceFirst("#\\d+$", "").intern();
  }
}
