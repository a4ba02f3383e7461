package Sinks is
   type Counter_Access is access all Natural;
   type Byte_Count is mod 2 ** 64;
   type Sink is limited private;

   procedure Reset (Counter : Counter_Access);
   function Blocks (Total_Size : Byte_Count) return Long_Long_Integer;
   procedure Open (S : in out Sink; Channel : Natural);
   function Level (S : Sink) return Natural;
private
   type Sink is limited record
      State : Counter_Access;
   end record;
end Sinks;
