package dev.cordon.entry.plan;

import java.util.regex.Pattern;

/**
 * A decoded value has two spellings: a brief one for a line of a report, and one that compiles. One
 * string holds both, with marks around what belongs to only one of them.
 */
public final class Literals {
  private static final Pattern ONLY_IN_CODE = Pattern.compile("\u0001([^\u0002]*)\u0002");
  private static final Pattern ONLY_IN_BRIEF = Pattern.compile("\u0003([^\u0004]*)\u0004");

  private Literals() {}

  public static String onlyInCode(String text) {
    return "\u0001" + text + "\u0002";
  }

  public static String onlyInBrief(String text) {
    return "\u0003" + text + "\u0004";
  }

  public static String brief(String literal) {
    return ONLY_IN_BRIEF.matcher(ONLY_IN_CODE.matcher(literal).replaceAll("")).replaceAll("$1");
  }

  public static String code(String literal) {
    return ONLY_IN_CODE.matcher(ONLY_IN_BRIEF.matcher(literal).replaceAll("")).replaceAll("$1");
  }
}
