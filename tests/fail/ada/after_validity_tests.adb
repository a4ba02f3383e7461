-- expect: false(valid-init)
-- kind: runtime-check runtime-check uninitialised-value
-- options: --all-entries
-- An object without a value may be valid or not, and the test excuses no other use.
package body After_Validity_Tests is
   type Mode is (Off, Low, High);
   Count : Natural := 0;

   procedure When_Invalid is
      M : Mode;
   begin
      if not M'Valid then
         Count := Count - 1; -- fault
      end if;
   end When_Invalid;

   procedure When_Valid is
      M : Mode;
   begin
      if M'Valid then
         Count := Count - 1; -- fault
      end if;
   end When_Valid;

   procedure Of_Another is
      M, Other : Mode;
   begin
      if M'Valid and then Other = Low then -- fault
         Count := 1;
      end if;
   end Of_Another;
end After_Validity_Tests;
