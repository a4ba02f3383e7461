/** The options and commands that the command line knows, and how its words are parsed. */
@NullMarked
package dev.cordon.cli.arguments;

import org.jspecify.annotations.NullMarked;
