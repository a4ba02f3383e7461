-- expect: false(valid-init)
-- options: --all-entries
-- A package variable has no value until it is given one, although the loader clears it.
package body Unset_Variables is
   type Sensor is record
      Id : Integer := 1;
      Heat : Integer;
   end record;
   type Flags is array (1 .. 100) of Boolean with Pack;

   Count : Integer;
   Line : String (1 .. 8);
   Label : aliased String := "label";
   Probe : Sensor;
   Zero : Integer := 0;
   Next : access Integer;
   Limit : Integer;
   Seen : Flags;

   function Is_Full return Boolean is
   begin
      if Count > 3 then -- fault
         return True;
      end if;
      return False;
   end Is_Full;

   function Last_Is_Blank return Boolean is (Line (8) = ' '); -- fault

   function Label_Is_Blank return Boolean is (Label (Label'First) = ' ');

   function Is_Hot return Boolean is (Probe.Id = 1 and then Probe.Heat > 90); -- fault

   function All_Set return Boolean is
     (Zero = 0 and then Next = null and then Limit = 5 and then Line (1) = 'a' and then Seen (9));
begin
   Limit := 5;
   Line (1) := 'a';
   Seen (9) := True;
end Unset_Variables;
