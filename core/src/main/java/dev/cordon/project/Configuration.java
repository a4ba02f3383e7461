package dev.cordon.project;

/** One of the ways in which a project builds a file. */
record Configuration(SourceFile source, SortedFlags flags, Processor processor) {}
