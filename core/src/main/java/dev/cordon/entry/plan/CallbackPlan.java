package dev.cordon.entry.plan;

import dev.cordon.entry.types.SignatureNode;

/**
 * A function that a driver passes to the library. It records its number each time that it runs.
 *
 * @param name what literals call it
 * @param type describes the pointer to it
 * @param body decodes to statements that do the same as one call did
 */
public record CallbackPlan(long number, String name, SignatureNode type, ValuePlan<String> body) {}
