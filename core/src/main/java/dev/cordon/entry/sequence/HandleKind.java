package dev.cordon.entry.sequence;

import dev.cordon.entry.types.SignatureNode;

/**
 * The handles of one type.
 *
 * @param name what the source calls the type
 * @param type describes it; in C, the object that a handle points to
 */
public record HandleKind(int number, String name, SignatureNode type) {}
