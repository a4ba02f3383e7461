--  expect: native
--  Reading standard input, and temporary text and stream files.
with Ada.Command_Line;
with Ada.Integer_Text_IO;
with Ada.Streams.Stream_IO;
with Ada.Text_IO; use Ada.Text_IO;

procedure Files is
   package Streams renames Ada.Streams.Stream_IO;
   Notes  : File_Type;
   Store  : Streams.File_Type;
   Number : Integer;
begin
   Ada.Integer_Text_IO.Get (Number);
   Skip_Line;
   Create (Notes);
   while not End_Of_File loop
      Put_Line (Notes, "> " & Get_Line);
   end loop;
   Reset (Notes, In_File);
   while not End_Of_File (Notes) loop
      Put_Line (Get_Line (Notes));
   end loop;
   Close (Notes);
   Streams.Create (Store);
   String'Output (Streams.Stream (Store), "stored");
   Integer'Write (Streams.Stream (Store), Number);
   Streams.Reset (Store, Streams.In_File);
   Put_Line (String'Input (Streams.Stream (Store)));
   Put_Line (Integer'Input (Streams.Stream (Store))'Image);
   Streams.Close (Store);
   Put_Line (Ada.Command_Line.Argument_Count'Image);
   Ada.Command_Line.Set_Exit_Status (5);
end Files;
