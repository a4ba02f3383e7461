package dev.cordon.check;

import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import java.util.Map;

/** A place where runs start, with the way that its input is put into words. */
interface EntryPoint {
  /** The name in reports; given to {@link EntryPoints#choose}, it finds this entry point again. */
  String name();

  Program link();

  /** The input as literals by name, in the order that the program took them. */
  Map<String, String> show(Input input);
}
