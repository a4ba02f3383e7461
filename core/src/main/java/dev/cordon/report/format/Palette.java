package dev.cordon.report.format;

/** Whether text is coloured. */
public enum Palette {
  PLAIN,
  ANSI;

  public String bad(String text) {
    return paint("1;31", text);
  }

  public String good(String text) {
    return paint("1;32", text);
  }

  public String doubtful(String text) {
    return paint("1;33", text);
  }

  public String margin(String text) {
    return paint("1;34", text);
  }

  private String paint(String attributes, String text) {
    return this == PLAIN ? text : "\033[" + attributes + "m" + text + "\033[0m";
  }
}
