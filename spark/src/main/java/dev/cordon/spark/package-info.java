/** Runs the jobs of a batch on Apache Spark. */
@NullMarked
package dev.cordon.spark;

import org.jspecify.annotations.NullMarked;
