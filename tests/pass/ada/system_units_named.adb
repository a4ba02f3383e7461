--  expect: true
--  Units that serve the operating system hold up no program that only names them.
with Ada.Directories;
with Ada.Environment_Variables;
with Ada.Wide_Text_IO;
with GNAT.Calendar;
with GNAT.Command_Line;
with GNAT.Directory_Operations;
with GNAT.Expect;
with GNAT.Serial_Communications;
with GNAT.Sockets;
with System.Multiprocessors;

procedure System_Units_Named is
begin
   Ada.Wide_Text_IO.Put_Line (System.Multiprocessors.Number_Of_CPUs'Wide_Image);
end System_Units_Named;
