--  expect: false(valid-deref)
--  with: indirect.adb
--  options: --all-entries --max-length 4
--  kind: runtime-check runtime-check runtime-check runtime-check runtime-check heap-buffer-overflow
--  Arguments that a client has only through a pointer, a class-wide result or the library.
with Ada.Text_IO;
with Interfaces.C; use Interfaces.C;

package Indirect is
   type Port (<>) is limited private;
   type Port_Access is access all Port;
   function Open (Speed : Natural) return Port_Access;
   function Period (Line : Port) return Natural;
   function Gap (Line : not null access Port) return Natural;

   type Token (<>) is tagged private;
   function Create (Weight : Natural) return Token'Class;
   function Share (Item : Token) return Natural;

   type Source is abstract tagged record
      Rate : Natural;
   end record;
   function Interval (From : access Source) return Natural;
   type Timer is new Source with null record;

   function Initial (File : Ada.Text_IO.File_Type) return Character;

   function Length (Text : char_array) return size_t --  fault
     with Import, Convention => C, External_Name => "strlen";
private
   type Port is limited record
      Speed : Natural;
   end record;

   type Token is tagged record
      Weight : Natural;
   end record;
end Indirect;
