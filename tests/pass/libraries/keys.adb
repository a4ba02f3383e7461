package body Keys is
   function Construct (Material : Bytes) return Key is (Material => Material);

   function Serialize (Item : Key) return Bytes is (Item.Material);

   procedure Derive (Item : in out Key; Rounds : Long_Long_Integer) is
      Wide : Long_Long_Long_Integer := 1;
   begin
      for Round in 1 .. Rounds loop
         Wide := Wide * 3 mod 2 ** 100;
         Item.Material (1) := Byte (Wide mod 256);
      end loop;
   end Derive;
end Keys;
