package Spools is
   type Counter_Access is access all Natural;
   type Byte_Count is mod 2 ** 64;
   type Bytes is array (Positive range <>) of Character;
   type Header is record
      Kind, Source, Target : Character;
   end record;

   procedure Reset (Counter : Counter_Access := null);
   function Window (Total_Size : Byte_Count) return Integer;
   function Decoded (Frame : Bytes) return Header;
end Spools;
