--  expect: native
--  Discriminants, variants, packing, representation clauses and byte order.
with Ada.Text_IO; use Ada.Text_IO;
with Ada.Unchecked_Conversion;
with Interfaces;  use Interfaces;
with System;

procedure Records is
   type Kind is (Dot, Box, Label);
   for Kind use (Dot => 1, Box => 4, Label => 6);

   type Shape (Form : Kind := Dot) is record
      Layer : Integer := 1;
      case Form is
         when Dot => null;
         when Box => Width, Height : Integer;
         when Label => Text : String (1 .. 5);
      end case;
   end record;

   type Buffer (Size : Natural) is record
      Data  : String (1 .. Size);
      Count : Integer := Size;
   end record;

   type Small is range -4 .. 3;
   type Biased is range 100 .. 107;
   type Flags is array (0 .. 4) of Boolean with Pack;
   type Status is record
      Level : Small;
      Rank  : Biased;
      Bits  : Flags;
      Form  : Kind;
      Rest  : Natural range 0 .. 2 ** 18 - 1;
   end record with Size => 32;
   for Status use record
      Level at 0 range 0 .. 2;
      Rank  at 0 range 3 .. 5;
      Bits  at 0 range 6 .. 10;
      Form  at 0 range 11 .. 13;
      Rest  at 0 range 14 .. 31;
   end record;

   type Header is record
      Version : Natural range 0 .. 15;
      Length  : Natural range 0 .. 4095;
      Port    : Unsigned_16;
   end record with Bit_Order => System.High_Order_First,
     Scalar_Storage_Order => System.High_Order_First, Size => 32;
   for Header use record
      Version at 0 range 0 .. 3;
      Length  at 0 range 4 .. 15;
      Port    at 2 range 0 .. 15;
   end record;

   type Triples is array (1 .. 40) of Small with Pack;
   type Sieve is array (1 .. 100) of Boolean with Pack;

   function Word is new Ada.Unchecked_Conversion (Status, Unsigned_32);
   function Word is new Ada.Unchecked_Conversion (Header, Unsigned_32);
   function Filled (Text : String) return Buffer is (Text'Length, Text, -1);

   Item   : Shape;
   Line   : constant Buffer := Filled ("seven..");
   State  : Status := (-3, 105, (True, False, True, True, False), Box, 77_777);
   Packet : Header := (4, 1500, 8080);
   Steps  : Triples := (others => -1);
   Marks  : Sieve := (others => False);
begin
   Item := (Box, 2, 30, 40);
   Put_Line (Item.Form'Image & Integer'Image (Item.Width * Item.Height));
   Item := (Label, 3, "hello");
   Put_Line (Item.Text & Boolean'Image (Item = (Label, 3, "hello")));
   Put_Line (Line.Data & Line.Count'Image & Line.Size'Image);
   Put_Line (Word (State)'Image);
   State.Rank := State.Rank + 2;
   State.Bits (1) := True;
   State.Bits := not State.Bits;
   State.Form := Kind'Succ (State.Form);
   Put_Line (Word (State)'Image & State.Level'Image & State.Rank'Image & State.Form'Image);
   Put_Line (Word (Packet)'Image);
   Packet.Length := Packet.Length + Packet.Version;
   Packet.Port := Packet.Port + 1;
   Put_Line (Word (Packet)'Image & Packet.Length'Image);
   for Index in 20 .. 23 loop
      Steps (Index) := Small (Index - 21);
      Marks (Index * 4) := True;
   end loop;
   Marks (1 .. 20) := Marks (76 .. 95);
   for Index in 1 .. 24 loop
      Put (Steps (Index)'Image & (if Marks (Index) then "x" else "."));
   end loop;
   New_Line;
   Put_Line (Item.Width'Image);
exception
   when Constraint_Error => Put_Line ("no such component");
end Records;
