--  expect: unknown(contract)
--  with: headers.adb
--  options: --all-entries
--  A range check refuses a record whose count does not fit the format.
package Headers is
   type Byte is mod 256;
   type Header is record
      Entries : Natural;
   end record;
   function Count_Field (Item : Header) return Byte;
end Headers;
