-- expect: native
-- Files, folders and variables that the program makes itself, and a pair of sockets.
with Ada.Directories; use Ada.Directories;
with Ada.Environment_Variables;
with Ada.Streams; use Ada.Streams;
with Ada.Text_IO; use Ada.Text_IO;
with GNAT.Directory_Operations;
with GNAT.OS_Lib; use GNAT.OS_Lib;
with GNAT.Sockets; use GNAT.Sockets;

procedure Operating_System is
   procedure Use_Variables is
      package Variables renames Ada.Environment_Variables;
      Seen : Natural := 0;

      procedure Show (Name, Value : String) is
      begin
         Seen := Seen + 1;
         Put_Line (Name & Name'First'Image & " " & Value & Value'First'Image);
      end Show;
   begin
      Variables.Clear;
      Variables.Set ("MODE", "fast");
      Variables.Set ("GONE", "soon");
      Variables.Clear ("GONE");
      Variables.Iterate (Show'Access);
      Put_Line (Seen'Image & Variables.Exists ("HOME")'Image & Variables.Value ("MODE"));
   end Use_Variables;

   procedure Use_Files is
      File : File_Descriptor;
      Temporary : GNAT.OS_Lib.String_Access;
      Found : GNAT.OS_Lib.String_Access;
      Text : String := "some bytes";
      Done : Boolean;
   begin
      Create_Temp_File (File, Temporary);
      Close (File);
      declare
         Folder : constant String := Temporary.all & ".d";
         Name : constant String := Compose (Folder, "data.bin");
         Other : constant String := Compose (Folder, "moved.bin");

         procedure Show (Item : Directory_Entry_Type) is
         begin
            Put_Line (Simple_Name (Item) & " " & Kind (Item)'Image & Size (Item)'Image);
         end Show;
      begin
         Delete_File (Temporary.all);
         Put_Line (Exists (Temporary.all)'Image);
         GNAT.Directory_Operations.Make_Dir (Folder);
         File := Create_File (Name, Binary);
         Put_Line (Write (File, Text'Address, Text'Length)'Image);
         Close (File);
         File := Open_Read (Name, Binary);
         Lseek (File, 5, Seek_Set);
         Put_Line (File_Length (File)'Image & Read (File, Text'Address, 5)'Image & Text);
         Close (File);
         Put_Line (Is_Directory (Folder)'Image & Is_Regular_File (Name)'Image & Size (Name)'Image);
         Set_Executable (Name);
         Put_Line (Is_Executable_File (Name)'Image & Is_Symbolic_Link (Name)'Image);
         Rename_File (Name, Other, Done);
         Put_Line (Done'Image & Exists (Name)'Image & Kind (Other)'Image);
         Found := Locate_Regular_File ("moved.bin", Folder);
         Put_Line (Simple_Name (Found.all));
         Search (Folder, "*.bin", Process => Show'Access);
         Delete_File (Other);
         Delete_Directory (Folder);
         Put_Line (Exists (Folder)'Image);
      end;
      Free (Found);
      Free (Temporary);
      Put_Line (GM_Year (GM_Time_Of (2001, 2, 3, 4, 5, 6))'Image);
   end Use_Files;

   procedure Use_Sockets is
      Left, Right : Socket_Type;
      Selector : Selector_Type;
      Readable, Writable : Socket_Set_Type;
      Status : Selector_Status;
      Bytes : Stream_Element_Array (1 .. 8) := (others => 7);
      Last : Stream_Element_Offset;
   begin
      Create_Socket_Pair (Left, Right);
      Create_Selector (Selector);
      Send_Socket (Left, Bytes (1 .. 3), Last);
      Set (Readable, Left);
      Set (Readable, Right);
      Check_Selector (Selector, Readable, Writable, Status, 1.0);
      Put_Line (Status'Image & Is_Set (Readable, Left)'Image & Is_Set (Readable, Right)'Image);
      Receive_Socket (Right, Bytes, Last);
      Put_Line (Last'Image & Image (Inet_Addr ("10.0.0.1")));
      Abort_Selector (Selector);
      Check_Selector (Selector, Readable, Writable, Status);
      Put_Line (Status'Image);
      Close_Selector (Selector);
      Close_Socket (Left);
      Close_Socket (Right);
   end Use_Sockets;
begin
   Use_Files;
   Use_Sockets;
   Use_Variables;
end Operating_System;
