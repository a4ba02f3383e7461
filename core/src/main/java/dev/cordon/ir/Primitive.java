package dev.cordon.ir;

/**
 * What the machine does for the library models. {@code runtime/cordon.h} declares and specifies
 * each as {@code __cordon_} and its name in lower case. Copying, filling and selecting are declared
 * there too, but are instructions.
 */
public enum Primitive {
  ALLOCATE,
  ALLOCATE_ALIGNED,
  RELEASE,
  BLOCK_SIZE,
  END_LIFETIME,
  CHECK_ACCESS,
  STRING_LENGTH,
  FIND,
  COMPARE,
  OBSERVE,
  OBSERVE_BYTES,
  CHOOSE,
  ASSUME,
  OPEN_STREAM,
  READ,
  INPUT_OBJECT,
  ARGUMENTS,
  WRITE,
  SETTING,
  NOTE,
  IS_SYMBOLIC,
  APPROXIMATE,
  SCAN_NUMBER,
  PARSE_INTEGER,
  FORMAT_FLOAT,
  PARSE_FLOAT,
  MATH,
  SETJMP,
  LONGJMP,
  RAISE,
  CAUGHT,
  EXIT,
  CRASH,
  GIVE_UP
}
