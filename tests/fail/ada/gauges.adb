-- expect: false(valid-deref)
-- kind: runtime-check global-buffer-overflow
-- options: --all-entries
-- Three of four entry points fail, each for a single argument.
package body Gauges is
   Factors : array (Level range 0 .. 7) of Integer := (others => 3);

   function Scale (Reading : Level) return Integer is
   begin
      return Factors (Reading); -- fault
   end Scale;

   function Share (Setting : Mode) return Integer is
   begin
      return 100 / Mode'Pos (Setting); -- fault
   end Share;

   procedure Clear (Reading : Level) is
      pragma Suppress (All_Checks);
   begin
      Factors (Reading) := 0; -- fault
   end Clear;

   function Double (Reading : Level) return Integer is (2 * Integer (Reading));
end Gauges;
