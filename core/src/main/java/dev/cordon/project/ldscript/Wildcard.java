package dev.cordon.project.ldscript;

/** Matches a name against a pattern with {@code *}, {@code ?} and {@code [a-z]}. */
final class Wildcard {
  private Wildcard() {}

  static boolean matches(String pattern, String name) {
    int afterStar = -1;
    int resumeAt = 0;
    int at = 0;
    for (int next = 0; next < name.length(); ) {
      int length = at < pattern.length() ? matchedLength(pattern, at, name.charAt(next)) : 0;
      if (pattern.startsWith("*", at)) {
        afterStar = ++at;
        resumeAt = next;
      } else if (length > 0) {
        at += length;
        next++;
      } else if (afterStar < 0) {
        return false;
      } else {
        at = afterStar;
        next = ++resumeAt;
      }
    }
    return pattern.substring(at).chars().allMatch(character -> character == '*');
  }

  /** How much of the pattern one character uses up; zero if it does not match. */
  private static int matchedLength(String pattern, int at, char character) {
    int close = pattern.charAt(at) == '[' ? pattern.indexOf(']', at) : -1;
    if (close < 0) {
      return pattern.charAt(at) == '?' || pattern.charAt(at) == character ? 1 : 0;
    }
    boolean isNegated = "!^".indexOf(pattern.charAt(at + 1)) >= 0;
    boolean isListed = false;
    for (int i = at + (isNegated ? 2 : 1); i < close; i++) {
      char low = pattern.charAt(i);
      i += i + 2 < close && pattern.charAt(i + 1) == '-' ? 2 : 0;
      isListed |= low <= character && character <= pattern.charAt(i);
    }
    return isListed != isNegated ? close + 1 - at : 0;
  }
}
