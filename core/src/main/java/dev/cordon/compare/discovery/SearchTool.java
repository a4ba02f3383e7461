package dev.cordon.compare.discovery;

/** The columns of the discovery table. */
public enum SearchTool {
  CORDON_FUZZER("Cordon's fuzzer"),
  CORDON_SOLVER("Cordon's solver"),
  LIBFUZZER("libFuzzer + ASan"),
  AFL("AFL++ + ASan");

  private final String title;

  SearchTool(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
