-- expect: false(no-crash)
-- kind: unhandled-exception
-- The main program dies of an unhandled Program_Error.
procedure Raise_Main is
   procedure Step (State : Integer) is
   begin
      if State = 3 then
         raise Program_Error with "cannot happen"; -- fault
      end if;
   end Step;
begin
   for S in 1 .. 3 loop Step (S); end loop;
end Raise_Main;
