--  expect: true
--  with: keys.adb
--  entry: Keys.Serialize Keys.Construct
--  These are proved from any state, although no invariant is found for Derive.
package Keys is
   type Byte is mod 256;
   type Bytes is array (1 .. 16) of Byte;
   type Key is limited private;

   function Construct (Material : Bytes) return Key;
   function Serialize (Item : Key) return Bytes;
   procedure Derive (Item : in out Key; Rounds : Long_Long_Integer);
private
   type Key is limited record
      Material : Bytes;
   end record;
end Keys;
