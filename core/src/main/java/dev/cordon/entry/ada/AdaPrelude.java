package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import java.util.Locale;

/**
 * The Ada view of {@code runtime/driver/arguments.h}, with which every package of drivers starts.
 */
final class AdaPrelude {
  /** The drivers make only valid values, so their own checks would cost paths for nothing. */
  static final String DECLARATIONS =
      """
      pragma Suppress (All_Checks);
      pragma Assertion_Policy (Assert => Check);

      package Cordon is
         type Number is range -2**63 .. 2**63 - 1;
         type Word is mod 2**64;
         type Bounds is record
            First, Last : Number;
         end record with Convention => C;
         type Block is record
            Length : Number;
            Data   : System.Address;
         end record with Convention => C;
         Nested : constant := 2;

      """
          + argument("function Signed (Low, High : Number) return Number", "signed")
          + argument("function Unsigned (Low, High : Word) return Word", "unsigned")
          + argument("function Concrete (Low, High : Number) return Number", "concrete")
          + argument("function Float_At (Rank : Number) return Float", "float_at")
          + argument("function Double_At (Rank : Number) return Long_Float", "double_at")
          + argument("function Either (Count : Number) return Number", "either")
          + argument("procedure Cut (Subject : String)", "cut")
          + argument(
              "function Limit (Most, Usual : Number; Depth : Natural) return Number", "limit")
          + argument(
              "function Size (Low, High, Usual : Number; Depth : Natural) return Number", "size")
          + argument("function Any (Length, Bits : Number) return System.Address", "any")
          + argument("function Text (Limit : Number) return System.Address", "string")
          + argument("function Buffer (Length : Number) return System.Address", "buffer")
          + argument("function Bytes (Limit : Number) return Block", "bytes")
          + argument(
              "function Choose_Bounds (Low, High, Base_Low, Base_High, Length : Number;"
                  + " Depth : Natural) return Bounds",
              "bounds")
          + argument("function Present (Depth : Natural) return Integer", "present")
          + argument("procedure Descend (Depth : Natural)", "descend")
          + argument("procedure Retain (Start : System.Address; Size : Number)", "retain")
          + argument("procedure Result (Start : System.Address; Size : Number)", "result")
          + argument("procedure Enter_Callback", "enter_callback")
          + argument("procedure Leave_Callback", "leave_callback")
          + sequence("function Next_Call return Number", "next")
          + sequence("procedure End_Sequence", "finish")
          + sequence("function Allows (Condition : Integer) return Integer", "allows")
          + sequence("function Survives return Integer", "survives")
          + sequence("function Has_Reached (Stage : Integer) return Integer", "has_reached")
          + sequence("procedure Reach (Stage, Is_Reached : Integer)", "reach")
          + sequence("function Is_Empty return Integer", "is_empty")
          + sequence("procedure Mark (Position, Marks : Integer)", "mark")
          + sequence(
              "function Take (Position, Kind, Needs, Child : Integer; Size : Number)"
                  + " return System.Address",
              "take_or_invent")
          + sequence(
              "function Give (Position, Kind : Integer; Object : System.Address; Size : Number;"
                  + " Traits, Parent : Integer) return System.Address",
              "give")
          + sequence("procedure End_Handle (Position, Is_Certain : Integer)", "end")
          + sequence("procedure Change (Position : Integer)", "change")
          + imported("procedure Begin_Call (Selector : Number)", "__cordon_begin_call")
          + imported("procedure Judge_Exception", "__cordon_ada_assertion_raised")
          + imported("procedure Note (Assumption : String)", "__cordon_note")
          + imported("procedure Assume (Condition : Integer)", "__cordon_assume")
          + imported("procedure Enter", "__cordon_enter")
          + imported("procedure Finish (Status : Integer)", "exit")
          + """

             function Holds (Condition : Boolean) return Boolean;
             procedure Discard with No_Return;
             function Kept (Start : System.Address; Size : Number) return Boolean;
             function Recorded (First, Last : Number) return Bounds;
          end Cordon;
          use type Cordon.Number;

          package body Cordon is
             function Holds (Condition : Boolean) return Boolean is
             begin
                Assume (Boolean'Pos (Condition));
                return True;
             end Holds;

             procedure Discard is
             begin
                loop
                   Assume (0);
                end loop;
             end Discard;

             function Kept (Start : System.Address; Size : Number) return Boolean is
             begin
                Retain (Start, Size);
                return True;
             end Kept;

             function Recorded (First, Last : Number) return Bounds is
                Recorded_First : constant Number := Signed (First, First);
             begin
                return (Recorded_First, Signed (Last, Last));
             end Recorded;
          end Cordon;
          """;

  private AdaPrelude() {}

  /** What the package {@code Cordon} calls the function. */
  static String name(DrawFunction function) {
    return switch (function) {
      case STRING -> "Text";
      case BOUNDS -> "Choose_Bounds";
      default -> function.name().charAt(0) + function.name().substring(1).toLowerCase(Locale.ROOT);
    };
  }

  private static String argument(String specification, String name) {
    return imported(specification, "__cordon_argument_" + name);
  }

  private static String sequence(String specification, String name) {
    return imported(specification, "__cordon_sequence_" + name);
  }

  private static String imported(String specification, String linkName) {
    return "   %s\n     with Import, Convention => C, External_Name => \"%s\";\n"
        .formatted(specification, linkName);
  }
}
