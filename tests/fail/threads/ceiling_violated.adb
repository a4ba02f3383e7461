--  expect: false(no-crash)
--  The main program's priority lies above the ceiling.
pragma Locking_Policy (Ceiling_Locking);
pragma Task_Dispatching_Policy (FIFO_Within_Priorities);

procedure Ceiling_Violated with Priority => 20 is
   protected Counter with Priority => 10 is
      procedure Bump;
   end Counter;

   protected body Counter is
      procedure Bump is
      begin
         null;
      end Bump;
   end Counter;
begin
   Counter.Bump;
end Ceiling_Violated;
