--  expect: false(no-crash)
--  with: dials.adb
--  entry: Dials.Label
--  A getter that cannot change its handle is not safe from any state.
package Dials is
   type Dial is private;

   procedure Turn (Item : in out Dial);
   function Label (Item : Dial) return Character;
private
   type Dial is record
      Position : Positive := 1;
   end record;
end Dials;
