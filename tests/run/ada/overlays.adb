--  expect: native
--  Address clauses, address arithmetic and conversions between addresses and access values.
with Ada.Text_IO; use Ada.Text_IO;
with Interfaces;  use Interfaces;
with System.Address_To_Access_Conversions;
with System.Storage_Elements; use System.Storage_Elements;

procedure Overlays is
   package Conversions is new System.Address_To_Access_Conversions (Unsigned_16);

   Words : array (0 .. 3) of Unsigned_16 := (16#0102#, 16#0304#, 16#0506#, 16#0708#);
   Bytes : array (1 .. 8) of Unsigned_8 with Import, Address => Words'Address;
   Third : constant System.Address := To_Address (To_Integer (Words'Address) + 4);
begin
   Bytes (2) := 16#FF#;
   Conversions.To_Pointer (Third).all := 1000;
   Conversions.To_Pointer (Third + 2).all := Words (0);
   for Byte of Bytes loop
      Put (Byte'Image);
   end loop;
   Put_Line (Storage_Offset'Image (Third - Words'Address));
end Overlays;
