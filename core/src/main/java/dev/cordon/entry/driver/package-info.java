/** What the drivers of both languages are made from, and how their input is read back. */
@NullMarked
package dev.cordon.entry.driver;

import org.jspecify.annotations.NullMarked;
