--  expect: false(no-data-race)
--  Volatile is not atomic.
procedure Volatile_Flag is
   Done : Boolean := False with Volatile;

   task Worker;

   task body Worker is
   begin
      Done := True;
   end Worker;
begin
   while not Done loop
      delay 0.1;
   end loop;
end Volatile_Flag;
