/** Reads tasks: SV-COMP's definitions and sets, and tables with a task in each row. */
@NullMarked
package dev.cordon.task;

import org.jspecify.annotations.NullMarked;
