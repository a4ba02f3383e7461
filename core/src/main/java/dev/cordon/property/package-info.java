/** What can go wrong in a program, and the verdicts that say so. */
@NullMarked
package dev.cordon.property;

import org.jspecify.annotations.NullMarked;
