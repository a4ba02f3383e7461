--  expect: native
--  Large aggregates of packed Booleans, with ranges that start and end anywhere in a byte.
with Ada.Text_IO; use Ada.Text_IO;

procedure Bit_Tables is
   type Table is array (0 .. 2**23 - 1) of Boolean with Pack;
   Marked : constant Table :=
     (3 .. 5 | 8 .. 15 | 17 .. 64 | 72 .. 86 | 4_000 .. 60_001 | 65_528 .. 65_535 => True,
      others                                                                      => False);

   procedure Show (First, Last : Natural) is
   begin
      for Bit in First .. Last loop
         Put (if Marked (Bit) then '1' else '0');
      end loop;
      New_Line;
   end Show;
begin
   Show (0, 100);
   Show (3_980, 4_020);
   Show (59_980, 60_020);
   Show (65_500, 65_600);
   Show (Table'Last - 20, Table'Last);
end Bit_Tables;
