/** What to compile, with which flags, and where Cordon keeps its own files. */
@NullMarked
package dev.cordon.project;

import org.jspecify.annotations.NullMarked;
