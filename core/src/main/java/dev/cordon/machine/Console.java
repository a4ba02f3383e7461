package dev.cordon.machine;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The real streams and command line of a run; {@code arguments} starts with the program's name. */
public record Console(InputStream in, OutputStream out, OutputStream err, List<String> arguments) {}
