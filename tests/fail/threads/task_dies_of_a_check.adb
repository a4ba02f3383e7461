--  expect: false(no-crash)
--  kind: runtime-check
--  A task would end in silence, on the schedule in which the call comes too late.
procedure Task_Dies_Of_A_Check is
   task Server is
      entry Set (Value : Natural);
   end Server;

   task body Server is
      Divisor : Natural := 0;
      Share   : Natural with Volatile;
   begin
      select
         accept Set (Value : Natural) do
            Divisor := Value;
         end Set;
      or
         delay 5.0;
      end select;
      Share := 100 / Divisor;  --  fault
   end Server;
begin
   Server.Set (4);
exception
   when Tasking_Error =>
      null;
end Task_Dies_Of_A_Check;
