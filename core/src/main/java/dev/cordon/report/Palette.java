package dev.cordon.report;

/** Whether text is coloured. */
public enum Palette {
  PLAIN,
  ANSI;

  String bad(String text) {
    return paint("1;31", text);
  }

  String good(String text) {
    return paint("1;32", text);
  }

  String doubtful(String text) {
    return paint("1;33", text);
  }

  String margin(String text) {
    return paint("1;34", text);
  }

  private String paint(String attributes, String text) {
    return this == PLAIN ? text : "\033[" + attributes + "m" + text + "\033[0m";
  }
}
