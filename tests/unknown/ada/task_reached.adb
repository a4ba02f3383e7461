--  expect: unknown(unsupported)
procedure Task_Reached is
   task Worker;

   task body Worker is
   begin
      null;
   end Worker;
begin
   null;
end Task_Reached;
