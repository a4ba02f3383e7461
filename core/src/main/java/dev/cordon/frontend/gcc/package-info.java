/** Runs GCC with the plugin, and caches what it exports. */
@NullMarked
package dev.cordon.frontend.gcc;

import org.jspecify.annotations.NullMarked;
