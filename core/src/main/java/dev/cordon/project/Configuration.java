package dev.cordon.project;

import dev.cordon.target.DataModel;

/** One of the ways in which a project builds a file. */
record Configuration(SourceFile source, SortedFlags flags, DataModel dataModel) {}
