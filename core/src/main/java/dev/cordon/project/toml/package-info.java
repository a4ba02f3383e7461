/** Reads TOML files, and names the line of each mistake. */
@NullMarked
package dev.cordon.project.toml;

import org.jspecify.annotations.NullMarked;
