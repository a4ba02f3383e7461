--  expect: native
--  boards: none
--  Invariants, predicates, postconditions, validity, and the expressions of Ada 2022.
pragma Ada_2022;
pragma Assertion_Policy (Check);
with Ada.Assertions;
with Ada.Text_IO; use Ada.Text_IO;
with Ada.Unchecked_Conversion;
with Interfaces;  use Interfaces;

procedure Contracts is
   package Windows is
      type Window is private;
      procedure Move (Item : in out Window; Low : Integer);
   private
      type Window is record
         Low, High : Integer := 0;
      end record with Type_Invariant => Low <= High;
   end Windows;

   package body Windows is
      procedure Move (Item : in out Window; Low : Integer) is
      begin
         Item.Low := Low;
      end Move;
   end Windows;

   type Mode is (Idle, Run, Halt) with Size => 8;
   for Mode use (1, 4, 9);
   function To_Mode is new Ada.Unchecked_Conversion (Unsigned_8, Mode);
   subtype Even is Integer with Dynamic_Predicate => Even mod 2 = 0;
   type Row is array (Positive range <>) of Integer;

   procedure Double (Items : in out Row)
     with Post => (for all I in Items'Range => Items (I) = 2 * Items'Old (I)),
          Contract_Cases => (Items'Length = 0 => True, others => Items (Items'First) /= 0)
   is
   begin
      for Item of Items loop
         Item := @ * 2;
      end loop;
   end Double;

   Items : Row := [for I in 1 .. 4 => I * I];
   Frame : Windows.Window;
   Count : Even := 0;
   Wide  : Integer_128 := 2**70;
begin
   for Raw in Unsigned_8 range 3 .. 4 loop
      declare
         Value : constant Mode := To_Mode (Raw);
      begin
         Put_Line (if Value'Valid then Value'Image & Value'Enum_Rep'Image else "invalid");
      end;
   end loop;
   Wide := Wide * 3 / 7 + Integer_128 (Items (4));
   Items := [Items with delta 2 => 0];
   Put_Line (Wide'Image & Items'Image);
   for Way in 1 .. 4 loop
      begin
         case Way is
            when 1 => Double (Items);
            when 2 => Windows.Move (Frame, 1);
            when 3 => Count := Way;
            when 4 => Items (1) := 0; Double (Items);
         end case;
         Put_Line ("holds");
      exception
         when Ada.Assertions.Assertion_Error => Put_Line ("broken");
      end;
   end loop;
end Contracts;
