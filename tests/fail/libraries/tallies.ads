--  expect: false(no-crash)
--  with: tallies.adb
--  options: --all-entries
--  kind: runtime-check
--  A private extension of a type of the run time is a handle, which its last initialiser sets up.
with Ada.Finalization;
package Tallies is
   type Tally is new Ada.Finalization.Limited_Controlled with private;
   procedure Tally_Init (Item : in out Tally);
   procedure Mark (Item : in out Tally);
private
   type Tally is new Ada.Finalization.Limited_Controlled with record
      Marks : String (1 .. 4);
      Last  : Natural;
   end record;
end Tallies;
