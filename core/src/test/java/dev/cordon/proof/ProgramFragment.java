package dev.cordon.proof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of C from {@code tests/planted}, in the form that {@code tests/README.md} describes.
 *
 * @param outcome what follows the arrow in its heading, or else {@code V}
 */
record ProgramFragment(String name, String outcome, String declarations, String statements) {
  static List<ProgramFragment> in(Path file) throws IOException {
    List<ProgramFragment> fragments = new ArrayList<>();
    for (String section : Files.readString(file).substring("== ".length()).split("\n== ", -1)) {
      String[] headingAndCode = section.split("\n", 2);
      String[] heading = headingAndCode[0].split(" => ", 2);
      String[] parts = headingAndCode[1].split("\n--\n", 2);
      fragments.add(
          new ProgramFragment(
              heading[0],
              heading.length > 1 ? heading[1] : "V",
              parts.length > 1 ? parts[0] + "\n" : "",
              parts[parts.length - 1] + "\n"));
    }
    return fragments;
  }

  ProgramFragment with(String placeholder, String text) {
    return new ProgramFragment(
        name,
        outcome.replace(placeholder, text),
        declarations.replace(placeholder, text),
        statements.replace(placeholder, text));
  }
}
