package dev.cordon.memory.rules;

import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ObjectState;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.property.Violation.Event;
import dev.cordon.property.Violation.Place;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts a fault into the words of a report. */
public final class FaultWording {
  private static final int MOST_CALLERS_OF_A_RIVAL = 6;

  private final AddressSpace memory;
  private final Model model;
  private final StackTrace trace;

  /** The fault happened at {@code trace}; the model gives a value to what is still symbolic. */
  public FaultWording(AddressSpace memory, Model model, StackTrace trace) {
    this.memory = memory;
    this.model = model;
    this.trace = trace;
  }

  public Violation describe(Fault fault) {
    return switch (fault) {
      case Fault.BadAccess access -> badAccess(access);
      case Fault.WildAccess access -> wildAccess(access);
      case Fault.Overlap copy -> overlap(copy);
      case Fault.BadFree free -> badFree(free);
      case Fault.Uninitialised use -> uninitialised(use);
      case Fault.Leak leak -> leak(leak);
      case Fault.Race race -> race(race);
      case Fault.InterruptedAccess access -> interrupted(access);
      case Fault.Crash crash -> crash(crash);
    };
  }

  private Violation wildAccess(Fault.WildAccess fault) {
    long address = valueOf(fault.address());
    String access = access(fault.access(), fault.size());
    if (Long.compareUnsigned(address, memory.target().addressMap().nullPageEnd()) < 0) {
      String detail = address == 0 ? "" : "offset " + address + " from null";
      return at(FaultKind.NULL_DEREFERENCE, access + " through a null pointer", detail, null);
    }
    String message = access + " through a pointer that belongs to no object";
    return at(fault.kind(), message, "address 0x" + Long.toHexString(address), null);
  }

  private Violation badAccess(Fault.BadAccess fault) {
    MemoryObject object = fault.object();
    Origin.Member member = fault.member();
    boolean reads = fault.access() == Access.READ;
    long offset = model.evaluate(fault.offset()).signedValue();
    String access = access(fault.access(), fault.size());
    String toward = access + (reads ? " from " : " to ");
    String detail = "offset " + offset + " of " + sized(object);
    String subject = subject(object);
    MemoryObject concerned = object;
    if (member != null) {
      offset -= model.evaluate(member.start()).signedValue();
      String noun = nounFor(member);
      subject =
          switch (noun) {
            case "block" -> "a pool block in " + subject;
            case "row" -> "a row of " + subject;
            case "array" -> "the array in " + subject;
            default -> "member '" + member.name() + "' of " + subject;
          };
      detail = "offset " + offset + " of " + sized(member.size(), noun);
      concerned = Objects.requireNonNullElse(member.poolBlock(), object);
    }
    FaultKind kind = fault.kind();
    boolean isProtected = !memory.protectedRanges(object).isEmpty();
    return switch (kind) {
      case USE_AFTER_FREE ->
          at(
              kind,
              toward + (member != null ? "a freed pool block" : freed(object)),
              detail,
              concerned);
      case USE_AFTER_POISON -> at(kind, toward + "poisoned bytes of " + subject, detail, object);
      case USE_AFTER_SCOPE -> at(kind, toward + subject + " after its scope ended", detail, object);
      case USE_AFTER_RETURN ->
          at(kind, toward + subject + " after its function returned", detail, object);
      case WRITE_TO_CONSTANT ->
          at(kind, toward + (isProtected ? "a read-only part of " : "") + subject, detail, object);
      case INVALID_POINTER ->
          isProtected
              ? at(kind, toward + "an inaccessible part of " + subject, detail, object)
              : at(kind, toward + subject, "", object);
      default -> {
        String side = offset < 0 ? " before the start of " : " past the end of ";
        yield at(kind, overflowWeakness(fault, offset), access + side + subject, detail, concerned);
      }
    };
  }

  private static String nounFor(Origin.Member member) {
    if (member.poolBlock() != null) {
      return "block";
    }
    return member.name().isEmpty()
        ? "array"
        : member.name().equals(Instruction.Narrow.ROW) ? "row" : "member";
  }

  private static int overflowWeakness(Fault.BadAccess fault, long offset) {
    if (fault.access() == Access.READ) {
      return offset < 0 ? 127 : 126;
    }
    if (offset < 0) {
      return 124;
    }
    return switch (fault.object().storage()) {
      case STACK -> 121;
      case HEAP -> 122;
      case GLOBAL, CONSTANT, FUNCTION -> 787;
    };
  }

  private Violation overlap(Fault.Overlap fault) {
    String message = "copy between overlapping parts of " + subject(fault.object());
    String detail =
        "from offset " + valueOf(fault.source()) + " to offset " + valueOf(fault.target());
    return at(fault.kind(), message, detail, fault.object());
  }

  private Violation badFree(Fault.BadFree fault) {
    MemoryObject object = fault.object();
    FaultKind kind = fault.kind();
    if (object == null) {
      String detail = "address 0x" + Long.toHexString(valueOf(fault.offset()));
      return at(kind, "free of a pointer that belongs to no object", detail, null);
    }
    long offset = model.evaluate(fault.offset()).signedValue();
    String detail = (offset == 0 ? "" : "offset " + offset + " of ") + sized(object);
    return switch (kind) {
      case DOUBLE_FREE -> at(kind, "free of a heap block that is already freed", detail, object);
      case INTERIOR_FREE ->
          at(kind, "free of a pointer that is not the start of its heap block", detail, object);
      default ->
          at(kind, "free of " + subject(object) + ", which is not on the heap", detail, object);
    };
  }

  private Violation uninitialised(Fault.Uninitialised fault) {
    MemoryObject object = fault.unset().object();
    String variable = fault.unset().variable();
    boolean isGarbage = fault.unset().cause() == Value.Unset.Cause.GARBAGE;
    String named = isGarbage ? variable : "variable '" + variable + "'";
    String source = object != null ? subject(object) : named;
    String detail = object == null && variable.isEmpty() ? "" : "it comes from " + source;
    String message = "an uninitialised value " + fault.use();
    return new Violation(
        fault.kind(), fault.kind().cwe(), message, detail, stack(trace, object), creation(object));
  }

  private Violation leak(Fault.Leak fault) {
    MemoryObject block = fault.block();
    String subject = sized(block.size(), "heap block");
    if (fault.kind() == FaultKind.UNRELEASED_MEMORY) {
      return at(fault.kind(), subject + " is still allocated when the program ends", "", block);
    }
    int others = fault.dependants();
    String detail =
        others == 0
            ? "the last pointer to it is lost here"
            : "lost here, with " + count(others, "block") + " that only it held";
    return at(fault.kind(), subject + " becomes unreachable", detail, block);
  }

  private Violation race(Fault.Race fault) {
    Fault.Race.Participant earlier = fault.earlier();
    Fault.Race.Participant later = fault.later();
    String rival = earlier.action() + " by " + earlier.place().nameOfThread(earlier.thread());
    String message =
        "%s of %s by %s races with a %s"
            .formatted(
                later.action(),
                subject(fault.object()),
                later.place().nameOfThread(later.thread()),
                rival);
    List<Event> history = new ArrayList<>();
    for (Place place :
        stack(earlier.place(), null).stream().limit(MOST_CALLERS_OF_A_RIVAL + 1).toList()) {
      history.add(
          new Event(
              history.isEmpty()
                  ? "the " + rival + ", " + holding(earlier) + ", is"
                  : "that " + earlier.action() + " is within a call",
              place));
    }
    history.addAll(creation(fault.object()));
    return new Violation(
        fault.kind(),
        fault.kind().cwe(),
        message,
        holding(later),
        stack(later.place(), fault.object()),
        history);
  }

  private Violation interrupted(Fault.InterruptedAccess fault) {
    String other = fault.interrupted() == Access.READ ? "read" : "write";
    String message =
        "%s of %s by a handler races with the %s that it interrupts"
            .formatted(
                fault.access() == Access.READ ? "read" : "write", subject(fault.object()), other);
    List<Event> history = new ArrayList<>();
    history.add(
        new Event("the interrupted " + other + " is", stack(fault.place(), null).getFirst()));
    history.addAll(creation(fault.object()));
    String detail = "it is neither volatile nor atomic, and the handler is not masked";
    return new Violation(
        fault.kind(), fault.kind().cwe(), message, detail, stack(trace, fault.object()), history);
  }

  private static String holding(Fault.Race.Participant access) {
    List<String> places = new ArrayList<>();
    for (StackTrace taken : access.locks()) {
      taken.place().ifPresent(place -> places.add("line " + place.line()));
    }
    return switch (places.size()) {
      case 0 -> "holding no lock";
      case 1 -> "holding the lock of " + places.getFirst();
      default -> "holding the locks of " + String.join(" and ", places);
    };
  }

  private Violation crash(Fault.Crash fault) {

    StackTrace place = fault.origin() != null ? fault.origin() : trace;
    return new Violation(
        fault.kind(), fault.kind().cwe(), fault.message(), "", stack(place, null), List.of());
  }

  private Violation at(
      FaultKind kind, String message, String detail, @Nullable MemoryObject object) {
    return at(kind, kind.cwe(), message, detail, object);
  }

  private Violation at(
      FaultKind kind, int weakness, String message, String detail, @Nullable MemoryObject object) {
    List<Event> history = new ArrayList<>(creation(object));
    if (object != null) {
      ObjectState allocation = memory.find(object);
      if (allocation.ended != null) {
        String what =
            switch (allocation.lifetime) {
              case OUT_OF_SCOPE -> "went out of scope";
              case RETURNED -> "ended with its function";
              case FREED, LIVE -> "freed";
            };
        allocation.ended.place().ifPresent(place -> history.add(new Event(what, place)));
      }
    }
    return new Violation(kind, weakness, message, detail, stack(trace, object), history);
  }

  private static List<Event> creation(@Nullable MemoryObject object) {
    if (object != null && object.symbol() instanceof Global global) {
      Location at = global.definition().declared();
      return at.isKnown() && !global.name().isEmpty() && !global.isLibrary()
          ? List.of(new Event("declared", new Place("", at.file(), at.line(), at.column())))
          : List.of();
    }
    if (object == null || object.created() == null) {
      return List.of();
    }
    String what =
        object.name().isEmpty()
            ? "allocated"
            : isLibraryVariable(object) ? "made by the call" : "declared";
    return object.created().place().map(place -> new Event(what, place)).stream().toList();
  }

  /** Whether a library's code declares it, so that no line of the program's does. */
  private static boolean isLibraryVariable(MemoryObject object) {
    StackTrace created = object.created();
    return created != null && created.function().isLibrary() && created.place().isPresent();
  }

  /** Where no frame is the program's, as when it ends, the object's own place stands in. */
  private static List<Place> stack(StackTrace trace, @Nullable MemoryObject object) {
    List<Place> places = trace.places();
    if (places.isEmpty() && object != null && object.created() != null) {
      places = object.created().places();
    }
    return places.isEmpty() ? List.of(trace.asPlace()) : places;
  }

  private String access(Access access, Term size) {
    return (access == Access.READ ? "read of " : "write of ") + count(valueOf(size), "byte");
  }

  private static String freed(MemoryObject object) {
    return object.storage() == Storage.HEAP ? "a freed heap block" : "a released library object";
  }

  private static String subject(MemoryObject object) {
    boolean anonymous = object.name().isEmpty();
    String name = " '" + object.name() + "'";
    return switch (object.storage()) {
      case HEAP -> "a heap block";
      case STACK ->
          anonymous
              ? "a stack object"
              : (isLibraryVariable(object) ? "the library's variable" : "local variable") + name;
      case GLOBAL ->
          anonymous ? "a static object" : (object.symbol() != null ? "global" : "input") + name;
      case CONSTANT -> anonymous ? "a literal" : "constant" + name;
      case FUNCTION -> "function" + name;
    };
  }

  private String sized(MemoryObject object) {
    return sized(object.size(), object.storage() == Storage.HEAP ? "block" : "object");
  }

  private String sized(Term size, String noun) {
    String digits = Long.toUnsignedString(valueOf(size));
    boolean elevenOrEighteen =
        digits.length() % 3 == 2 && (digits.startsWith("11") || digits.startsWith("18"));
    return (digits.startsWith("8") || elevenOrEighteen ? "an " : "a ") + digits + "-byte " + noun;
  }

  private static String count(long number, String noun) {
    return Long.toUnsignedString(number) + " " + noun + (number == 1 ? "" : "s");
  }

  private long valueOf(Term term) {
    return model.evaluate(term).value();
  }
}
