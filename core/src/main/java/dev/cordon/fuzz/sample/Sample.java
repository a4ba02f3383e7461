package dev.cordon.fuzz.sample;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An input that can be edited in place. As in a replay, choices are matched by label, so an edit of
 * one track shifts no other. Names and labels are interned.
 */
public final class Sample {
  /** Tracks beyond the counts are spare, and wait to be used again. */
  private final List<ByteTrack> streams = new ArrayList<>();

  private final List<ChoiceTrack> choices = new ArrayList<>();
  private int streamCount;
  private int labelCount;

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
    for (ChoiceTrack track : choices.subList(0, labelCount)) {
      for (int i = 0, count = track.significantCount(); i < count; i++) {
        made.add(new Choice(track.label(), track.format(i), track.value(i)));
      }
    }
    Map<String, String> texts = new LinkedHashMap<>();
    for (ByteTrack track : streams.subList(0, streamCount)) {
      texts.put(track.name(), track.text());
    }
    return new Input(made, texts, Map.of(), Map.of());
  }

  public Sample copy() {
    Sample copy = new Sample();
    copy.copyFrom(this);
    return copy;
  }

  public void copyFrom(Sample other) {
    streamCount = 0;
    labelCount = 0;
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
    return streamCount + labelCount == 0;
  }

  /** How many bytes and choices there are. */
  public int size() {
    int size = 0;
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
  void close() {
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
