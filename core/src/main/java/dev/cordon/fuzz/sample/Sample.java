package dev.cordon.fuzz.sample;

import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * An input that can be edited in place. As in a replay, choices are matched by label, so an edit of
 * one track shifts no other. Names and labels are interned.
 *
 * <p>In a sequence of calls, which are numbered from 1, each call has tracks of its own, so that it
 * can be moved as a whole. Only a run can tell which call takes what. A sample that is made from an
 * input therefore stays flat until it has been run.
 */
public final class Sample {
  /** Tracks beyond the counts are spare, and wait to be used again. */
  private final List<ByteTrack> streams = new ArrayList<>();

  private final List<ChoiceTrack> choices = new ArrayList<>();
  private int streamCount;
  private int labelCount;
  private long[] selectors = new long[0];
  private int callCount;

  /** The choices and streams of an input. */
  public static Sample of(Input input) {
    Sample sample = new Sample();
    for (Choice choice : input.choices()) {
      String label = choice.label().intern();
      int index = sample.indexOfLabel(label, 0);
      ChoiceTrack track = index < 0 ? sample.addChoices(label) : sample.choices(index);
      track.append(choice.format(), choice.value());
    }
    new TreeMap<>(input.streams())
        .forEach((name, text) -> sample.put(name, text.getBytes(StandardCharsets.ISO_8859_1)));
    return sample;
  }

  public Input toInput() {
    List<Choice> made = new ArrayList<>();
    Map<String, String> texts = new LinkedHashMap<>();
    for (int call = 0; call <= callCount; call++) {
      if (call > 0) {
        made.add(new Choice(CallLabels.CALL, Choice.Format.UNSIGNED, selector(call)));
      }
      for (ChoiceTrack track : choices.subList(0, labelCount)) {
        int count = call == callCount ? track.significantCount() : track.count();
        for (int i = 0; track.call == call && i < count; i++) {
          made.add(new Choice(track.label(), track.format(i), track.value(i)));
        }
      }
      for (ByteTrack track : streams.subList(0, streamCount)) {
        if (track.call == call) {
          texts.put(unusedName(track.name(), texts.keySet()), track.text());
        }
      }
    }
    return new Input(made, texts, Map.of(), Map.of());
  }

  private static String unusedName(String name, Set<String> used) {
    String numbered = name;
    for (int use = 2; used.contains(numbered); use++) {
      numbered = name + "#" + use;
    }
    return numbered;
  }

  public int callCount() {
    return callCount;
  }

  public long selector(int call) {
    return selectors[call - 1];
  }

  /** Whether it makes one of these calls, or is no sequence of calls at all. */
  public boolean callsAny(Set<Long> wanted) {
    for (int call = 1; call <= callCount; call++) {
      if (wanted.contains(selector(call))) {
        return true;
      }
    }
    return callCount == 0;
  }

  /** The selectors of the functions that it calls. */
  public Set<Long> callees() {
    Set<Long> callees = new HashSet<>();
    for (int call = 1; call <= callCount; call++) {
      callees.add(selector(call));
    }
    return callees;
  }

  /** Adds a call without input, which gets this number. */
  public void insertCall(int call, long selector) {
    if (callCount == selectors.length) {
      selectors = Arrays.copyOf(selectors, 2 * callCount + 1);
    }
    System.arraycopy(selectors, call - 1, selectors, call, callCount++ - (call - 1));
    selectors[call - 1] = selector;
    renumber(call, 1);
  }

  /** Adds a copy of a call of another sample. */
  public void insertCall(int call, Sample source, int original) {
    insertCall(call, source.selector(original));
    for (int i = 0; i < source.streamCount; i++) {
      if (source.stream(i).call == original) {
        addStream("").copyFrom(source.stream(i));
        stream(streamCount - 1).call = call;
      }
    }
    for (int i = 0; i < source.labelCount; i++) {
      if (source.choices(i).call == original) {
        addChoices("").copyFrom(source.choices(i));
        choices(labelCount - 1).call = call;
      }
    }
  }

  public void removeCalls(int first, int count) {
    streamCount = without(streams, streamCount, first, first + count);
    labelCount = without(choices, labelCount, first, first + count);
    callCount -= count;
    System.arraycopy(selectors, first - 1 + count, selectors, first - 1, callCount - (first - 1));
    renumber(first, -count);
  }

  private static int without(List<? extends Track> tracks, int count, int first, int end) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (tracks.get(i).call < first || tracks.get(i).call >= end) {
        Collections.swap(tracks, kept++, i);
      }
    }
    return kept;
  }

  private void renumber(int first, int distance) {
    for (int i = 0; i < streamCount; i++) {
      stream(i).call += stream(i).call >= first ? distance : 0;
    }
    for (int i = 0; i < labelCount; i++) {
      choices(i).call += choices(i).call >= first ? distance : 0;
    }
  }

  /** Puts the tracks in the order of their calls, and keeps their order within each. */
  void sortByCall() {
    sortByCall(streams, streamCount);
    sortByCall(choices, labelCount);
  }

  private static void sortByCall(List<? extends Track> tracks, int count) {
    for (int i = 1; i < count; i++) {
      for (int at = i; at > 0 && tracks.get(at - 1).call > tracks.get(at).call; at--) {
        Collections.swap(tracks, at - 1, at);
      }
    }
  }

  public Sample copy() {
    Sample copy = new Sample();
    copy.copyFrom(this);
    return copy;
  }

  public void copyFrom(Sample other) {
    streamCount = 0;
    labelCount = 0;
    callCount = other.callCount;
    if (callCount > selectors.length) {
      selectors = new long[other.selectors.length];
    }
    System.arraycopy(other.selectors, 0, selectors, 0, callCount);
    for (int i = 0; i < other.streamCount; i++) {
      addStream("").copyFrom(other.stream(i));
    }
    for (int i = 0; i < other.labelCount; i++) {
      addChoices("").copyFrom(other.choices(i));
    }
  }

  public int streamCount() {
    return streamCount;
  }

  public int labelCount() {
    return labelCount;
  }

  public ByteTrack stream(int index) {
    return streams.get(index);
  }

  public ChoiceTrack choices(int index) {
    return choices.get(index);
  }

  public boolean isEmpty() {
    return streamCount + labelCount + callCount == 0;
  }

  /** How many bytes, choices and calls there are. */
  public int size() {
    int size = callCount;
    for (int i = 0; i < streamCount; i++) {
      size += stream(i).length();
    }
    for (int i = 0; i < labelCount; i++) {
      size += choices(i).significantCount();
    }
    return size;
  }

  /** Gives a stream these bytes. */
  public void put(String name, byte[] bytes) {
    int index = indexOfStream(name);
    ByteTrack track = index < 0 ? addStream(name.intern()) : stream(index);
    track.replace(0, track.length(), bytes);
  }

  /** Cuts every stream that is longer. */
  public void truncate(int length) {
    for (int i = 0; i < streamCount; i++) {
      stream(i).resize(Math.min(length, stream(i).length()));
    }
  }

  /** The index of a stream, or -1. */
  public int indexOfStream(String name) {
    for (int i = 0; i < streamCount; i++) {
      if (stream(i).name().equals(name)) {
        return i;
      }
    }
    return -1;
  }

  /** The index of a label, or -1. The search is quick if it is at or soon after {@code guess}. */
  public int indexOfLabel(String label, int guess) {
    for (int i = 0; i < labelCount; i++) {
      int index = guess + i < labelCount ? guess + i : (guess + i) % labelCount;
      if (choices(index).label().equals(label)) {
        return index;
      }
    }
    return -1;
  }

  /** Moves the rare tracks behind the others, and says how many others there are. */
  public int putRareLabelsLast() {
    int ordinary = 0;
    for (int i = 0; i < labelCount; i++) {
      if (!choices(i).isRare() && ordinary++ != i) {
        Collections.swap(choices, ordinary - 1, i);
      }
    }
    return ordinary;
  }

  ByteTrack addStream(String name) {
    if (streamCount == streams.size()) {
      streams.add(new ByteTrack());
    }
    ByteTrack track = stream(streamCount++);
    track.reset(name);
    return track;
  }

  ChoiceTrack addChoices(String label) {
    if (labelCount == choices.size()) {
      choices.add(new ChoiceTrack());
    }
    ChoiceTrack track = choices(labelCount++);
    track.reset(label);
    return track;
  }

  /** Drops all that the last run did not ask for. */
  void close(int callsMade) {
    callCount = Math.min(callCount, callsMade);
    int kept = 0;
    for (int i = 0; i < streamCount; i++) {
      if (stream(i).close() && kept++ != i) {
        Collections.swap(streams, kept - 1, i);
      }
    }
    streamCount = kept;
    kept = 0;
    for (int i = 0; i < labelCount; i++) {
      if (choices(i).close() && kept++ != i) {
        Collections.swap(choices, kept - 1, i);
      }
    }
    labelCount = kept;
  }
}
