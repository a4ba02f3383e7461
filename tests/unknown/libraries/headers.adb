package body Headers is
   function Count_Field (Item : Header) return Byte is (Byte (Item.Entries));
end Headers;
