-- expect: false(no-crash)
-- options: --all-entries
-- Each procedure trusts what the operating system gives it.
with Ada.Directories;
with Ada.Environment_Variables;
with Ada.Streams; use Ada.Streams;
with GNAT.Directory_Operations; use GNAT.Directory_Operations;
with GNAT.OS_Lib; use GNAT.OS_Lib;
with GNAT.Sockets; use GNAT.Sockets;

package body Outside_World is
   Line : String (1 .. 16);
   Count : Integer range 0 .. 3 := 0;

   procedure Long_Variable is
      procedure Keep (Name, Value : String) is
      begin
         Line (1 .. Value'Length) := Value; -- fault
         raise Program_Error with "one is enough";
      end Keep;
   begin
      Ada.Environment_Variables.Iterate (Keep'Access);
   end Long_Variable;

   procedure Many_Variables is
      procedure Note (Name, Value : String) is
      begin
         Count := Count + 1; -- fault
      end Note;
   begin
      Ada.Environment_Variables.Iterate (Note'Access);
   end Many_Variables;

   procedure Failed_Read is
      File : constant File_Descriptor := Open_Read ("settings", Binary);
   begin
      if File /= Invalid_FD then
         Count := Read (File, Line'Address, 3); -- fault
         Close (File);
      end if;
   end Failed_Read;

   procedure Long_Entry is
      Folder : Dir_Type;
      Name : String (1 .. 20);
      Last : Natural;
   begin
      Open (Folder, "spool");
      Read (Folder, Name, Last);
      Close (Folder);
      Line (1 .. Last) := Name (1 .. Last); -- fault
   end Long_Entry;

   procedure Any_Size is
   begin
      Count := Integer (Ada.Directories.Size ("settings")); -- fault
   end Any_Size;

   procedure Datagram is
      Socket : Socket_Type;
      Bytes : Stream_Element_Array (1 .. 8);
      Last : Stream_Element_Offset;
      Sender : Sock_Addr_Type;
   begin
      Create_Socket (Socket, Mode => Socket_Datagram);
      Bind_Socket (Socket, (Family_Inet, Any_Inet_Addr, 7000));
      Receive_Socket (Socket, Bytes, Last, Sender);
      if Last >= 1 then
         Line (Integer (Bytes (1))) := ' '; -- fault
      end if;
   end Datagram;
end Outside_World;
