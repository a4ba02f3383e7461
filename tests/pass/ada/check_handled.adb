--  expect: true
--  A failed check that is handled is no finding.
procedure Check_Handled is
   function Any return Integer with Import, External_Name => "__VERIFIER_nondet_int";
   Value : Natural := 0;
begin
   begin
      Value := Any;
   exception
      when Constraint_Error => Value := 1;
   end;
end Check_Handled;
