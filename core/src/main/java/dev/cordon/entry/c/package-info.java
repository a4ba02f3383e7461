/**
 * Drivers for C functions. A file's types are its own, so a driver knows only their layouts, and
 * fills memory by offset.
 */
@NullMarked
package dev.cordon.entry.c;

import org.jspecify.annotations.NullMarked;
