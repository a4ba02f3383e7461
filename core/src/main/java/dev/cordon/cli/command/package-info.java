/** One class for each command, and the handling of options and reports that several share. */
@NullMarked
package dev.cordon.cli.command;

import org.jspecify.annotations.NullMarked;
