/** What a user states about functions whose sources cannot be changed. */
@NullMarked
package dev.cordon.entry.contract;

import org.jspecify.annotations.NullMarked;
