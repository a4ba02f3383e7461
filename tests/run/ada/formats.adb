--  expect: native
--  The generic packages of Ada.Text_IO, typed files, wide text, and dates.
with Ada.Calendar.Formatting;
with Ada.Direct_IO;
with Ada.Sequential_IO;
with Ada.Strings.UTF_Encoding.Wide_Strings; use Ada.Strings.UTF_Encoding.Wide_Strings;
with Ada.Text_IO;                           use Ada.Text_IO;
with Ada.Wide_Text_IO;

procedure Formats is
   type Phase is (Climb, Cruise, Descend) with Size => 16;
   type Byte is mod 256;
   type Angle is delta 2.0**(-6) range -180.0 .. 180.0;
   type Sample is record
      Stage : Phase;
      Pitch : Angle;
   end record;

   package Phase_IO is new Enumeration_IO (Phase);
   package Byte_IO is new Modular_IO (Byte);
   package Angle_IO is new Fixed_IO (Angle);
   package Real_IO is new Float_IO (Long_Float);
   package Logs is new Ada.Sequential_IO (Sample);
   package Tables is new Ada.Direct_IO (Sample);

   Item  : Sample;
   Real  : Long_Float;
   Last  : Positive;
   Log   : Logs.File_Type;
   Table : Tables.File_Type;
   use type Ada.Calendar.Time;
begin
   Phase_IO.Get (" cruise,", Item.Stage, Last);
   Angle_IO.Get ("-12.3", Item.Pitch, Last);
   Real_IO.Get ("16#1.8#E2", Real, Last);
   Logs.Create (Log);
   Logs.Write (Log, Item);
   Logs.Reset (Log, Logs.In_File);
   Logs.Read (Log, Item);
   Logs.Close (Log);
   Tables.Create (Table);
   Tables.Write (Table, (Climb, 1.0), 1);
   Tables.Write (Table, Item, 2);
   Tables.Read (Table, Item, 2);
   Put_Line (Tables.Size (Table)'Image);
   Tables.Close (Table);

   Phase_IO.Put (Item.Stage, Width => 8, Set => Lower_Case);
   Byte_IO.Put (165, Base => 2);
   Angle_IO.Put (Item.Pitch, Fore => 5, Aft => 4);
   Real_IO.Put (Real, Fore => 3, Aft => 2);
   New_Line;
   Put_Line (Ada.Calendar.Formatting.Image
               (Ada.Calendar.Formatting.Time_Of (2024, 2, 28, 23, 30, 0) + 3_600.0));
   Put_Line (String'(Encode (Wide_Character'Val (16#3A9#) & "!"))'Length'Image);
   Ada.Wide_Text_IO.Put_Line (Item.Stage'Wide_Image);
   Phase_IO.Get ("land", Item.Stage, Last);
exception
   when Data_Error => Put_Line ("no such phase");
end Formats;
