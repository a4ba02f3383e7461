package body Stacks is
   procedure Push (Onto : in out Stack; Value : Boolean) is
      pragma Suppress (All_Checks);
   begin
      Onto.Top := Onto.Top + 1;
      Onto.Data (Onto.Top) := Value;
   end Push;
end Stacks;
