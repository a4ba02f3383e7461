package dev.cordon.project;

import dev.cordon.target.DataModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the user asked to have compiled. Paths stay as the user gave them.
 *
 * @param inputs source files, folders and project files
 * @param models C files whose functions stand in for any others of the same name
 * @param macros each {@code NAME} or {@code NAME=VALUE}
 * @param scenario each {@code NAME=VALUE}, for a GNAT project
 * @param dataModel empty where the project file, or else the default, decides
 * @param focus the entry points for which just enough is compiled; empty to compile everything
 */
public record CompileRequest(
    List<Path> inputs,
    List<Path> models,
    List<Path> includeFolders,
    List<String> macros,
    List<String> scenario,
    Optional<DataModel> dataModel,
    BoardOptions board,
    List<String> focus) {}
