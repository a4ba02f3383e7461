package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Stores the corpus, so that a later campaign can continue from it. */
public interface CorpusStore {
  /** Keeps nothing. */
  CorpusStore NONE = new CorpusStore() {};

  /** What earlier campaigns left: first the faults, then the corpus from short to long. */
  default List<Sample> inherited() {
    return List.of();
  }

  /** The samples with which earlier campaigns found faults. */
  default List<Sample> faults() {
    return List.of();
  }

  /** Stores an entry that covers something new. */
  default void keep(CorpusEntry member) {}

  /** Stores exactly the entries that the corpus now has. */
  default void prune(Corpus corpus) {}

  default void keepFault(Sample sample) {}

  /** Keeps a sample whose run used up its time or memory, and says where. */
  default Optional<Path> keepHang(Sample sample) {
    return Optional.empty();
  }
}
