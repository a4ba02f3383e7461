--  expect: false(no-crash)
--  entry: Spools.Reset Spools.Window Spools.Decoded
--  options: --timeout 5
--  A null that is the default, a size that a file can have, and one missing test of a length.
package body Spools is
   procedure Reset (Counter : Counter_Access := null) is
   begin
      Counter.all := 0;  --  fault
   end Reset;

   function Window (Total_Size : Byte_Count) return Integer is
   begin
      return Integer (Total_Size);  --  fault
   end Window;

   function Decoded (Frame : Bytes) return Header is
      Result : Header;
   begin
      if Frame'First /= 1 then
         return (others => ' ');
      end if;
      Result.Kind := Frame (1);  --  fault
      Result.Source := Frame (2);
      Result.Target := Frame (3);
      return Result;
   end Decoded;
end Spools;
