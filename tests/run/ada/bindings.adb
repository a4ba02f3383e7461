--  expect: native
--  Interfaces.C and its children over the C library, with callbacks, a union and a variadic call.
with Ada.Text_IO;          use Ada.Text_IO;
with Interfaces.C.Pointers;
with Interfaces.C.Strings; use Interfaces.C, Interfaces.C.Strings;
with System;

procedure Bindings is
   type Ints is array (size_t range <>) of aliased int with Convention => C;
   package Pointers is new Interfaces.C.Pointers (size_t, int, Ints, 0);
   use type Pointers.Pointer;

   type View (As_Bytes : Boolean := False) is record
      case As_Bytes is
         when True  => Bytes : char_array (0 .. 3);
         when False => Word : unsigned;
      end case;
   end record with Unchecked_Union, Convention => C;

   type Order is access function (Left, Right : access constant int) return int
     with Convention => C;
   function Descending (Left, Right : access constant int) return int is (Right.all - Left.all)
     with Convention => C;

   procedure Qsort (Base : System.Address; Count, Size : size_t; By : Order)
     with Import, Convention => C;
   function Snprintf
     (Into : out char_array; Size : size_t; Format : char_array; N : int; X : double) return int
     with Import, Convention => C_Variadic_3;
   function Strdup (Text : char_array) return chars_ptr with Import, Convention => C;
   function Strtol (Text : chars_ptr; Rest : out chars_ptr; Base : int) return long
     with Import, Convention => C;

   Numbers    : Ints (0 .. 4) := (3, 9, 0, 4, 7);
   Cursor     : Pointers.Pointer := Numbers (0)'Unchecked_Access;
   Line       : aliased char_array := (0 .. 15 => nul);
   Text, Rest : chars_ptr;
   Both       : constant View := (As_Bytes => False, Word => 16#0061_6441#);
begin
   Qsort (Numbers'Address, Numbers'Length, int'Size / 8, Descending'Access);
   Put_Line (Pointers.Virtual_Length (Cursor)'Image);
   Pointers.Increment (Cursor);
   for Number of Pointers.Value (Cursor + 1) loop
      Put (Number'Image);
   end loop;
   Put_Line (ptrdiff_t'Image (Cursor - Numbers (0)'Unchecked_Access));
   Put_Line (Snprintf (Line, Line'Length, To_C ("%04x %.2f"), 255, 2.5)'Image);
   Put_Line (Value (To_Chars_Ptr (Line'Unchecked_Access)) & " " & To_Ada (Both.Bytes));
   Text := Strdup (To_C ("125 metres"));
   Update (Text, 1, String'("7"), Check => True);
   Put_Line (Strtol (Text, Rest, 10)'Image);
   Put_Line (String'(Value (Rest, 4)));
   Free (Text);
   Put_Line (Value (Text));
exception
   when Dereference_Error => Put_Line ("null");
end Bindings;
