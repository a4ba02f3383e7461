/** Reads the plugin's exports, a line at a time. {@code gcc-plugin/lines.h} gives the format. */
@NullMarked
package dev.cordon.frontend.tree;

import org.jspecify.annotations.NullMarked;
