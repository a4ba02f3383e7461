--  expect: native
--  Bounded containers, trees, holders, and the checks against tampering.
with Ada.Containers.Bounded_Hashed_Sets;
with Ada.Containers.Bounded_Ordered_Maps;
with Ada.Containers.Bounded_Vectors;
with Ada.Containers.Generic_Array_Sort;
with Ada.Containers.Indefinite_Holders;
with Ada.Containers.Multiway_Trees;
with Ada.Text_IO; use Ada.Text_IO;

procedure More_Collections is
   use Ada.Containers;
   function Hash (Key : Integer) return Hash_Type is (Hash_Type'Mod (Key));
   package Vectors is new Bounded_Vectors (Natural, Character);
   package Maps is new Bounded_Ordered_Maps (Integer, Character);
   package Sets is new Bounded_Hashed_Sets (Integer, Hash, "=");
   package Holders is new Indefinite_Holders (String);
   package Trees is new Multiway_Trees (Integer);
   procedure Sort is new Generic_Array_Sort (Positive, Character, String);

   Word   : String := "cordon";
   Queue  : Vectors.Vector (4);
   Table  : Maps.Map (8);
   Seen   : Sets.Set (8, 5);
   Held   : Holders.Holder := Holders.To_Holder ("first");
   Tree   : Trees.Tree;
   Parent : Trees.Cursor := Tree.Root;
begin
   Sort (Word);
   Held.Replace_Element (Held.Element & Word);
   for Index in Word'Range loop
      Table.Insert (Index * 5 mod 7, Word (Index));
      Seen.Include (Index mod 4 - 2);
      Tree.Append_Child (Parent, Index);
      Parent := (if Index mod 2 = 0 then Trees.First_Child (Parent) else Parent);
   end loop;
   Table.Delete (3);
   for Place in Table.Iterate loop
      Put (Maps.Key (Place)'Image & Table (Place));
   end loop;
   for Value of Tree loop
      Put (Value'Image);
   end loop;
   Put_Line (Seen.Length'Image & Held.Element);
   begin
      for Letter of Word loop
         Queue.Append (Letter);
      end loop;
   exception
      when Capacity_Error => Put_Line ("full");
   end;
   for Letter of Queue loop
      Queue.Delete_Last;
   end loop;
exception
   when Program_Error => Put_Line ("tampering");
end More_Collections;
