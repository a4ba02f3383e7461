--  expect: true
--  A failed check that is handled is no finding, nor is an exception raised on purpose.
procedure Check_Handled is
   function Any return Integer with Import, External_Name => "__VERIFIER_nondet_int";
   Value : Natural := 0;
begin
   begin
      Value := Any;
   exception
      when Constraint_Error => Value := 1;
   end;
   if Value = 1 then
      raise Constraint_Error;
   elsif Value = 2 then
      raise Program_Error with "check_handled.adb:7 range check failed";
   end if;
end Check_Handled;
