-- expect: false(valid-deref)
-- entry: Suppress_Row.Put
-- With checks suppressed, a column index runs into the next row.
package body Suppress_Row is
   pragma Suppress (All_Checks);
   M : array (1 .. 4, 1 .. 4) of Integer := (others => (others => 0));
   procedure Put (Col : Integer) is
   begin
      if Col in 1 .. 5 then
         M (1, Col) := 1; -- fault
      end if;
   end Put;
end Suppress_Row;
