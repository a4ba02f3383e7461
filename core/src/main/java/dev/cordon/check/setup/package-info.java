/** What a check is asked to do: its sources and options, properties, entry points and budget. */
@NullMarked
package dev.cordon.check.setup;

import org.jspecify.annotations.NullMarked;
