package dev.cordon.compare.discovery;

/** The columns of the discovery table. */
public enum Searcher {
  CORDON_FUZZER("Cordon's fuzzer"),
  CORDON_SOLVER("Cordon's solver"),
  LIBFUZZER("libFuzzer + ASan"),
  AFL("AFL++ + ASan");

  private final String title;

  Searcher(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
