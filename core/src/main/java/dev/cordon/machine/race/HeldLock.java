package dev.cordon.machine.race;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;

/** A lock that a thread holds, alone or shared with other readers. */
public record HeldLock(MemoryObject object, long offset, boolean isShared, StackTrace taken) {}
