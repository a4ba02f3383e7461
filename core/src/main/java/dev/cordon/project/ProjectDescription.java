package dev.cordon.project;

import dev.cordon.target.DataModel;
import java.util.List;
import java.util.Optional;

/**
 * What a project file says. A file that is built several times is among the sources several times.
 *
 * @param notes sentences on how the check departs from the project's own build
 */
record ProjectDescription(
    List<SourceFile> sources,
    List<AdaFile> adaFiles,
    Optional<DataModel> dataModel,
    List<String> notes) {}
