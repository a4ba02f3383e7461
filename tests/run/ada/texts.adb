--  expect: native
--  Ada.Strings and its children.
with Ada.Characters.Handling;
with Ada.Strings.Bounded;
with Ada.Strings.Fixed;          use Ada.Strings.Fixed;
with Ada.Strings.Maps.Constants; use Ada.Strings.Maps.Constants;
with Ada.Strings.Unbounded;      use Ada.Strings.Unbounded;
with Ada.Text_IO;                use Ada.Text_IO;

procedure Texts is
   package Names is new Ada.Strings.Bounded.Generic_Bounded_Length (8);

   Line : Unbounded_String := To_Unbounded_String ("the quick");
   Copy : constant Unbounded_String := Line;
   Name : Names.Bounded_String := Names.To_Bounded_String ("Ada");
begin
   for Round in 1 .. 12 loop
      Append (Line, Round'Image);
   end loop;
   Replace_Slice (Line, 1, 3, "one");
   Put_Line (To_String (Line & " / " & Copy) & Index (Line, "quick")'Image);
   Put_Line (Translate (Trim ("  padded ", Ada.Strings.Both), Upper_Case_Map) & 3 * "-");
   Put_Line (Ada.Characters.Handling.To_Lower ("LOUD") & Ada.Strings.Fixed.Count ("banana", "an")'Image);
   Names.Append (Name, " Lovelace", Drop => Ada.Strings.Right);
   Set_Col (4);
   Put_Line (Standard_Output, Names.To_String (Name));
   Names.Append (Name, "!");
exception
   when Ada.Strings.Length_Error => Put_Line ("too long");
end Texts;
