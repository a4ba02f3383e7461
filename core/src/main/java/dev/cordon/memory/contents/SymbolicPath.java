package dev.cordon.memory.contents;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;

/** What reading and writing an object's bytes needs from the running path, which may fork. */
public interface SymbolicPath {
  Terms terms();

  TargetMachine target();

  /** Whether a one-bit condition holds on this path. */
  boolean decide(Term condition);

  /** The value of a term on this path, as a constant. */
  Term concretize(Term term);

  /** Unsigned bounds of a term on this path, found without splitting it. */
  UnsignedRange range(Term term);

  /** Where an object lies. */
  Term addressOf(MemoryObject object);

  /** The byte that memory held at this offset before it was first written. */
  Term residue(String label, Term offset);
}
