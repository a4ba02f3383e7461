package dev.cordon.compare.cheri;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.rules.Fault;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.replay.ProtectionPolicy;

/** Which faults a pure-capability system stops at (CHERI C/C++ Programming Guide). */
final class CapabilityPolicy implements ProtectionPolicy {
  private final CheriConfiguration system;
  private final Quarantine quarantine = new Quarantine();

  CapabilityPolicy(CheriConfiguration system) {
    this.system = system;
  }

  @Override
  public boolean stopsAt(Fault fault) {
    return switch (fault) {
      // Only a pointer that was derived from an object has a tag.
      case Fault.WildAccess _ -> true;
      case Fault.BadAccess access -> !isInBounds(access) || isForbidden(access);
      // The revocation shim validates what is freed; other allocators promise nothing.
      case Fault.BadFree free ->
          system == CheriConfiguration.REVOCATION && free.kind() != FaultKind.INTERIOR_FREE;
      // RISC-V does not trap on a division or an overflow, and nothing tracks the lifetime of a
      // frame.
      case Fault.Crash crash ->
          !crash.kind().isDivisionTrap()
              && crash.kind().property() != Property.NO_OVERFLOW
              && crash.kind() != FaultKind.USE_AFTER_RETURN;
      case Fault.Overlap _,
          Fault.Uninitialised _,
          Fault.Leak _,
          Fault.Race _,
          Fault.InterruptedAccess _ ->
          false;
    };
  }

  @Override
  public void allocated(MemoryObject block) {
    quarantine.allocated(block);
  }

  @Override
  public void freed(MemoryObject block) {
    quarantine.freed(block);
  }

  private boolean isForbidden(Fault.BadAccess access) {
    return switch (access.kind()) {
      case WRITE_TO_CONSTANT, INVALID_POINTER -> true;
      case USE_AFTER_FREE ->
          system == CheriConfiguration.REVOCATION && !quarantine.holds(access.object());
      default -> false;
    };
  }

  private static boolean isInBounds(Fault.BadAccess access) {
    Origin.Member member = access.member();
    CompressedBounds bounds =
        member == null
            ? CompressedBounds.of(0, access.object().size().value())
            : CompressedBounds.of(member.start().signedValue(), member.size().value());
    return bounds.allow(access.offset().signedValue(), access.size().value());
  }
}
