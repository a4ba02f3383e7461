--  expect: true
--  An atomic flag and a suspension object each hand a variable over.
with Ada.Synchronous_Task_Control; use Ada.Synchronous_Task_Control;

procedure Atomic_Flag is
   Done  : Boolean := False with Atomic;
   Go    : Suspension_Object;
   Value : Integer := 0;

   task Worker;

   task body Worker is
   begin
      Suspend_Until_True (Go);
      Value := Value + 1;
      Done := True;
   end Worker;
begin
   Value := 1;
   Set_True (Go);
   while not Done loop
      delay 0.1;
   end loop;
   pragma Assert (Value = 2);
end Atomic_Flag;
