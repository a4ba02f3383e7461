package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What outlasts a campaign. */
public interface CorpusStore {
  /** Keeps nothing. */
  CorpusStore NONE = new CorpusStore() {};

  /** What earlier campaigns left: first the faults, then the corpus from short to long. */
  default List<Sample> inherited() {
    return List.of();
  }

  /** Keeps a member that covers something new. */
  default void keep(CorpusEntry member) {}

  /** Keeps exactly the members that the corpus now has. */
  default void tidy(Corpus corpus) {}

  default void keepFault(Sample sample) {}

  /** Keeps a sample whose run used up its time or memory, and says where. */
  default Optional<Path> keepHang(Sample sample) {
    return Optional.empty();
  }
}
