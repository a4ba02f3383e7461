-- expect: true
-- The program walks its environment.
with Ada.Environment_Variables;
procedure Env_Iterate is
   procedure Each (Name, Value : String) is null;
begin
   Ada.Environment_Variables.Iterate (Each'Access);
end Env_Iterate;
