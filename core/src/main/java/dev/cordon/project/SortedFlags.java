package dev.cordon.project;

import java.util.List;

/**
 * The flags of one compile command, without the harmless ones.
 *
 * @param kept those whose meaning the check keeps; each is one word, with absolute paths
 * @param unheeded those without which the file is still searched for faults, but never proved
 * @param refused those with which it is not checked at all
 */
record SortedFlags(List<String> kept, List<String> unheeded, List<String> refused) {
  String refusal() {
    return "Cordon cannot keep the meaning of " + String.join(" ", refused);
  }
}
