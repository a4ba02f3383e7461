--  expect: true
--  with: thin_bindings.c
--  options: --all-entries
--  In a binding to C, a pointer and the length beside it agree.
with Interfaces.C;         use Interfaces.C;
with Interfaces.C.Strings; use Interfaces.C.Strings;
with System;

package Thin_Bindings is
   type Bytes is array (Natural range <>) of unsigned_char with Convention => C;

   function Of_Access (Data : access unsigned_char; Len : size_t) return int
     with Import, Convention => C, External_Name => "last_byte";
   function Of_Text (Data : chars_ptr; Len : size_t) return int
     with Import, Convention => C, External_Name => "last_byte";
   function Of_Array (Data : Bytes; Len : size_t) return int
     with Import, Convention => C, External_Name => "last_byte";
   function Of_Words (Count : size_t; Words : access constant int) return int
     with Import, Convention => C, External_Name => "last_word";
   procedure Copy (Target, Source : System.Address; Size : size_t)
     with Import, Convention => C, External_Name => "memcpy";
   function Length (Text : chars_ptr) return size_t
     with Import, Convention => C, External_Name => "strlen";
end Thin_Bindings;
