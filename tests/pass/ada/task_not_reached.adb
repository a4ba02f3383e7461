--  expect: true
--  A task matters only where it is reached.
procedure Task_Not_Reached is
   procedure Start is
      task Worker;

      task body Worker is
      begin
         null;
      end Worker;
   begin
      null;
   end Start;

   Wanted : Boolean := False with Volatile;
begin
   if Wanted then
      Start;
   end if;
end Task_Not_Reached;
