package dev.cordon.frontend;

import java.util.regex.Pattern;

/** The functions of the C library and of Ada's run time that leave something for later calls. */
public final class StatefulFunctions {
  /** These keep a pointer of their caller's, or free what they have lent. */
  private static final Pattern NAMES =
      Pattern.compile(
          "(put|set|unset|clear)env|set(v?buf|buffer)|strtok|openlog|(at_quick_|at|on_)exit"
              + "|(init|set)state|pthread_setspecific|tss_set|hsearch|getopt.*"
              + "|ada__environment_variables__(set|clear).*");

  private StatefulFunctions() {}

  public static boolean contains(String name) {
    return NAMES.matcher(name).matches();
  }
}
