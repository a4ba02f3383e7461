--  expect: unknown(contract)
--  entry: Sinks.Reset Sinks.Blocks Sinks.Level
--  options: --timeout 3
--  A null argument, a size that no file has, and an object whose initialiser has raised.
package body Sinks is
   Shared : aliased Natural := 0;

   procedure Reset (Counter : Counter_Access) is
   begin
      Counter.all := 0;
   end Reset;

   function Blocks (Total_Size : Byte_Count) return Long_Long_Integer is
   begin
      return Long_Long_Integer (Total_Size) / 512;
   end Blocks;

   procedure Open (S : in out Sink; Channel : Natural) is
   begin
      if Channel = 0 then
         raise Program_Error with "no such channel";
      end if;
      S.State := Shared'Access;
   end Open;

   function Level (S : Sink) return Natural is (S.State.all);
end Sinks;
