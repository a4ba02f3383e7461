package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Stores the corpus under the output folder. A file is deleted only after the shorter ones that
 * replace it are written. A file of an earlier campaign that adds nothing is left alone, because it
 * may matter again with other sources or options.
 */
public final class DiskCorpusStore implements CorpusStore {
  private static final int LONGEST_NAME = 160;

  private final SampleFolder sound;
  private final SampleFolder faults;
  private final SampleFolder hangs;
  private final Map<CorpusEntry, Path> files = new HashMap<>();

  /** An entry point's folders are named after its file too, since many are called the same. */
  public DiskCorpusStore(Path out, String sourceFile, String entry, Consumer<String> notices) {
    String file = sourceFile.substring(sourceFile.lastIndexOf('/') + 1);
    String name = folderName(file + "-" + entry);
    sound = new SampleFolder(out.resolve("corpus").resolve(name), notices);
    faults = new SampleFolder(crashesIn(out).resolve(name), notices);
    hangs = new SampleFolder(out.resolve("hangs").resolve(name), notices);
  }

  /** The folder that holds the crashes of all entry points. */
  public static Path crashesIn(Path out) {
    return out.resolve("crashes");
  }

  @Override
  public List<Sample> inherited() {
    List<Sample> samples = new ArrayList<>(faults.read());
    samples.addAll(sound.read());
    return samples;
  }

  @Override
  public List<Sample> faults() {
    return faults.read();
  }

  @Override
  public synchronized void keep(CorpusEntry member) {
    if (member.health() == CorpusEntry.RunStatus.COMPLETED && !files.containsKey(member)) {
      sound.add(member.sample()).ifPresent(file -> files.put(member, file));
    }
  }

  @Override
  public synchronized void prune(Corpus corpus) {
    List<CorpusEntry> members = corpus.members();
    members.forEach(this::keep);
    Set<Path> obsolete = new HashSet<>(files.values());
    files.keySet().retainAll(new HashSet<>(members));
    files.values().forEach(obsolete::remove);
    obsolete.forEach(sound::remove);
  }

  @Override
  public void keepFault(Sample sample) {
    faults.add(sample);
  }

  @Override
  public Optional<Path> keepHang(Sample sample) {
    return hangs.add(sample);
  }

  /** Ada's operators and overloads have names that a file cannot, or should not, have. */
  private static String folderName(String name) {
    String plain = name.replaceAll("[^\\w.-]+", "_");
    return plain.equals(name) && name.length() <= LONGEST_NAME
        ? name
        : plain.substring(0, Math.min(plain.length(), LONGEST_NAME))
            + "-"
            + HexFormat.of().toHexDigits(name.hashCode());
  }
}
