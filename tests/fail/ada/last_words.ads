with Ada.Finalization;

package Last_Words is
   type Box is new Ada.Finalization.Controlled with null record;
   overriding procedure Finalize (B : in out Box);
   Count : Natural := 0;
   Last : Box;
end Last_Words;
