package dev.cordon.entry.c;

import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What C programmers mean by the names that they give. Each guess is printed as an assumption. */
final class CNamingConventions {
  private static final Set<String> CAPACITIES = Set.of("cap", "capacity", "alloc", "allocated");
  private static final Set<String> POSITIONS =
      Set.of("i", "idx", "index", "pos", "position", "off", "offset", "start", "at", "cursor");
  private static final Set<String> ELEMENT_COUNTS =
      Set.of("num", "nitems", "nmemb", "nelem", "items", "elements");
  private static final Set<String> OUTPUTS =
      Set.of(
          "out", "output", "dst", "dest", "destination", "buf", "buffer", "result", "target", "to");

  private CNamingConventions() {}

  private static boolean isInteger(ArgumentSlot slot) {
    return !slot.isBitField()
        && CTypes.isPlainInteger(slot.type())
        && !slot.type().has("character");
  }

  static boolean isCapacity(ArgumentSlot slot) {
    return isInteger(slot) && IdentifierWords.says(slot.item(), CAPACITIES);
  }

  static boolean isPosition(ArgumentSlot slot) {
    return isInteger(slot) && IdentifierWords.says(slot.item(), POSITIONS);
  }

  static boolean isLength(ArgumentSlot slot) {
    return isInteger(slot)
        && !isPosition(slot)
        && (IdentifierWords.saysLength(slot.item()) || isCapacity(slot));
  }

  /** A length that the function may also write, as in {@code size_t *length}. */
  static boolean isLengthPointer(ArgumentSlot slot) {
    return slot.isPointer()
        && CTypes.isPlainInteger(slot.target())
        && slot.target().number("size") > 1
        && !slot.item().has("written")
        && IdentifierWords.saysLength(slot.item());
  }

  /** After a pointer, a {@code size_t} is its length unless its name says otherwise. */
  static boolean mayFollowAsLength(ArgumentSlot slot) {
    return isLength(slot)
        || (isInteger(slot) && slot.type().name().equals("size_t") && !isPosition(slot));
  }

  /** The same holds for a library's own type of sizes, such as {@code ring_size_t}. */
  static boolean hasSizeType(ArgumentSlot slot) {
    return isInteger(slot) && !isPosition(slot) && IdentifierWords.saysLength(slot.type());
  }

  /** A pointer to a struct is far more often one object than an array. */
  static boolean mayBeArray(ArgumentSlot slot) {
    if (!slot.isPointer() || isLengthPointer(slot) || isUserData(slot) || slot.isSettled()) {
      return false;
    }
    SignatureNode target = slot.target();
    if (!CTypes.isAggregate(target)) {
      return !target.is("function");
    }
    return slot.item().has("array")
        || isPlural(slot.item().name(), target)
        || IdentifierWords.says(slot.item(), Set.of("array", "arr", "table", "data"));
  }

  /** A name that is also its type's, such as {@code options} or {@code lfs}, means one object. */
  private static boolean isPlural(String name, SignatureNode type) {
    return name.matches(".+[^sui]s") && !isPartOfName(name, type);
  }

  private static boolean isPartOfName(String word, SignatureNode type) {
    return (type.name() + " " + type.text("tag"))
        .toLowerCase(Locale.ROOT)
        .contains(word.toLowerCase(Locale.ROOT));
  }

  /** Whether a name such as {@code stream_size} speaks of the type that a pointer leads to. */
  static boolean isSizeOfStruct(ArgumentSlot length, ArgumentSlot pointer) {
    String name = length.item().name();
    String subject = name.replaceFirst("_?[sS]ize$", "");
    return pointer.isPointer()
        && CTypes.isAggregate(pointer.target())
        && subject.length() > 2
        && !subject.equals(name)
        && isPartOfName(subject, pointer.target());
  }

  /** Whether a name such as {@code dest_size} or {@code num_items} says whose length it is. */
  static boolean isLengthOf(ArgumentSlot length, ArgumentSlot pointer) {
    String name = length.item().name().toLowerCase(Locale.ROOT).replace("_", "");
    String subject = Pattern.quote(pointer.item().name().toLowerCase(Locale.ROOT).replace("_", ""));
    return (isInteger(length) || (!length.isMember() && isLengthPointer(length)))
        && pointer.isPointer()
        && !pointer.isSettled()
        && !pointer.target().is("function")
        && name.matches(
            subject + "(len|length|size|sz|count|cnt|bytes)|(n|num|nb|len|sizeof)" + subject);
  }

  /** Whether two parameters point to the start and the end of the same bytes. */
  static boolean isSpan(ArgumentSlot start, ArgumentSlot end) {
    return !start.isMember()
        && Stream.of(start, end)
            .allMatch(each -> each.isPointer() && !each.isSettled() && CTypes.isByte(each.target()))
        && IdentifierWords.says(end.item(), Set.of("end", "limit"));
  }

  static boolean isFlags(ArgumentSlot slot) {
    return isInteger(slot) && IdentifierWords.says(slot.item(), Set.of("flags", "options"));
  }

  static boolean countsElements(ArgumentSlot slot) {
    return isInteger(slot) && IdentifierWords.says(slot.item(), ELEMENT_COUNTS);
  }

  /**
   * Whether this is a context pointer, which a library only passes on to its client's callbacks.
   */
  static boolean isUserData(ArgumentSlot slot) {
    return slot.isPointer()
        && slot.target().is("void")
        && IdentifierWords.says(slot.item(), Set.of("user", "userdata", "udata", "cookie"));
  }

  static boolean isConstantText(ArgumentSlot slot) {
    return slot.target().has("character") && slot.target().has("const");
  }

  /** Whether this is a buffer of characters for the function to write to. */
  static boolean isOutputText(ArgumentSlot slot) {
    return slot.isPointer()
        && slot.target().has("character")
        && !slot.target().has("const")
        && IdentifierWords.says(slot.item(), OUTPUTS);
  }
}
