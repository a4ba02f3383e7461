/** What runs covered: as features for the search, and as lines and branches for people. */
@NullMarked
package dev.cordon.fuzz.coverage;

import org.jspecify.annotations.NullMarked;
