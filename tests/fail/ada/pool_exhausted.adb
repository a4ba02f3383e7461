-- expect: false(no-crash)
-- The run time raises Storage_Error when a sized pool is full, and it leaves the main program.
procedure Pool_Exhausted is
   type P is access Long_Integer;
   for P'Storage_Size use 64;
   A : P;
begin
   for I in 1 .. 100 loop
      A := new Long_Integer'(1); -- fault
   end loop;
end Pool_Exhausted;
