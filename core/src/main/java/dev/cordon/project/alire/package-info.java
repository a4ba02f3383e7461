/** Alire crates: their manifests, dependencies and generated configuration. */
@NullMarked
package dev.cordon.project.alire;

import org.jspecify.annotations.NullMarked;
