--  expect: native
--  with: native.c
--  Calls from Ada to C and back, with strings and records.
with Ada.Text_IO;          use Ada.Text_IO;
with Callbacks;
with Interfaces.C;         use Interfaces.C;
with Interfaces.C.Strings; use Interfaces.C.Strings;

procedure Mixed is
   function Shout (Text : chars_ptr) return size_t with Import, Convention => C;
   function Weigh (Area : Callbacks.Extent; Total : out int) return double
     with Import, Convention => C;

   Text  : chars_ptr := New_String ("quiet");
   Total : int;
begin
   Put_Line (Shout (Text)'Image);
   Put_Line (Value (Text) & Strlen (Text)'Image & " " & To_Ada (To_C ("round trip")));
   Free (Text);
   Put_Line (Integer (Weigh ((3, 5), Total))'Image);
   Put_Line (Total'Image);
end Mixed;
