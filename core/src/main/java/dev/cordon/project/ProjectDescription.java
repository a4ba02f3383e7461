package dev.cordon.project;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a project file says. A file that is built several times has several configurations.
 *
 * @param omissions the listed files that are missing, or in another language
 * @param notes sentences on how the check departs from the project's own build
 */
record ProjectDescription(
    List<Configuration> configurations,
    List<AdaFile> adaFiles,
    List<Omission> omissions,
    List<String> notes,
    List<Path> linkerScripts) {
  ProjectDescription noting(List<String> further) {
    return new ProjectDescription(
        configurations,
        adaFiles,
        omissions,
        Stream.concat(notes.stream(), further.stream()).toList(),
        linkerScripts);
  }
}
