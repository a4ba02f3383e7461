package dev.cordon.entry.c.roles;

import java.util.Set;

/** What C programmers mean by the words in a function's name. The code decides where it can. */
final class Vocabulary {
  static final Set<String> INITIALISE = Set.of("init", "initialize", "initialise", "setup");
  static final Set<String> CREATE =
      Set.of("new", "create", "open", "init", "make", "dup", "duplicate", "copy", "clone", "parse");

  /** These make a handle of a struct that nothing else sets up. */
  static final Set<String> OPEN = Set.of("open", "mount", "start", "begin", "create", "attach");

  static final Set<String> COPY = Set.of("dup", "duplicate", "copy", "clone");
  static final Set<String> ALLOCATE = Set.of("alloc", "malloc", "calloc", "realloc", "allocate");
  static final Set<String> DESTROY =
      Set.of(
          "free",
          "destroy",
          "dispose",
          "deinit",
          "uninit",
          "fini",
          "cleanup",
          "teardown",
          "delete",
          "deallocate",
          "destruct");

  /** These end a handle only in a library that has no stronger word for it. */
  static final Set<String> CLOSE =
      Set.of(
          "close",
          "end",
          "release",
          "unref",
          "del",
          "term",
          "terminate",
          "shutdown",
          "unmount",
          "finalize",
          "finalise");

  /** A function with one of these ends an element, and not its container. */
  static final Set<String> ELEMENT =
      Set.of("first", "last", "front", "head", "tail", "top", "min", "max", "oldest", "newest");

  static final Set<String> SHARE = Set.of("ref", "retain", "incref", "acquire");

  /** What these return is no longer their container's. */
  static final Set<String> DETACH =
      Set.of("pop", "take", "detach", "remove", "steal", "extract", "dequeue", "unlink");

  static final Set<String> CHANGE =
      Set.of("set", "reset", "clear", "put", "add", "remove", "pop", "append", "write");

  /** A call that hands the library something which later calls need. */
  static final Set<String> CONFIGURE =
      Set.of(
          "set",
          "register",
          "attach",
          "bind",
          "connect",
          "use",
          "install",
          "configure",
          "init",
          "reinit",
          "setup",
          "open",
          "start",
          "begin",
          "select",
          "assign",
          "load");

  static final Set<String> CURSOR = Set.of("iter", "iterator", "itr", "it", "cursor");

  private Vocabulary() {}
}
