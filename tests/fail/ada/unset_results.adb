-- expect: false(valid-init)
-- options: --all-entries
-- Scalars that an entry point passes back must be set. The last three are right.
package body Unset_Results is
   procedure Limit (Speed : Integer; Brake : out Boolean) is
   begin
      if Speed > 100 then
         Brake := True;
      end if;
   end Limit; -- fault

   procedure Split (N : Natural; Half : out Natural; Rest : out Float) is
   begin
      Half := N / 2;
      if N = 7 then
         return;
      end if;
      Rest := 0.5;
   end Split; -- fault

   function Sign (N : Integer) return Integer is
      Result : Integer;
   begin
      if N > 0 then
         Result := 1;
      end if;
      return Result; -- fault
   end Sign;

   function Scale return Long_Long_Float is
      Result : Long_Long_Float;
   begin
      return Result; -- fault
   end Scale;

   procedure Spoil (N : in out Integer) is
      Other : Integer;
   begin
      N := Other;
   end Spoil; -- fault

   procedure Open (N : Integer; Opened : out Handle) is
   begin
      if N > 0 then
         Opened := Handle (N);
      end if;
   end Open; -- fault

   procedure Complete (N : Integer; Half : out Integer; Wide : out Long_Long_Float) is
   begin
      declare
         Brake : Boolean;
      begin
         Limit (N, Brake);
      end;
      Half := N / 2;
      Wide := 1.0;
   end Complete;

   procedure Refuse (N : Integer; Half : out Integer) is
   begin
      if N < 0 then
         raise Program_Error;
      end if;
      Half := N / 2;
   end Refuse;

   procedure Start (Text : out String) is null;
end Unset_Results;
