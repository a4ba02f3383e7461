--  expect: native
--  Interface thunks of a nested type, a subunit, and the temporaries behind a record's image.
pragma Ada_2022;
with Ada.Text_IO; use Ada.Text_IO;

procedure Local_Types is
   Step : Integer := 2;

   package Counters is
      type Counter is interface;
      procedure Advance (Item : in out Counter) is abstract;

      type Labelled (Length : Natural) is tagged record
         Label : String (1 .. Length);
      end record;

      type Tally is new Labelled and Counter with record
         Count : Integer := 0;
      end record;
      overriding procedure Advance (Item : in out Tally);
   end Counters;

   package body Counters is separate;

   type Reading is record
      Value : Integer;
      Valid : Boolean;
   end record;

   Item : Counters.Tally (3);
   Last : Reading;
begin
   Counters.Counter'Class (Item).Advance;
   Step := 5;
   Counters.Counter'Class (Item).Advance;
   Last := (Item.Count, True);
   Put_Line (Last'Image);
end Local_Types;
