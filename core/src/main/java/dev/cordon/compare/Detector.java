package dev.cordon.compare;

/** The columns of the detection matrix. */
public enum Detector {
  CORDON("Cordon"),
  PLAIN("Plain"),
  ASAN("ASan"),
  UBSAN("UBSan"),
  MSAN("MSan"),
  VALGRIND("Valgrind"),
  CHERI("CHERI*"),
  CHERI_SUBOBJECT("+sub-object*"),
  CHERI_REVOCATION("+revocation*");

  /** What the star in a title means. */
  public static final String FOOTNOTE =
      "* Modelled on Cordon's machine, not run on hardware: CHERI's object bounds, then also"
          + " sub-object bounds, then also heap revocation.";

  private final String title;

  Detector(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public boolean isModelled() {
    return name().startsWith(CHERI.name());
  }
}
