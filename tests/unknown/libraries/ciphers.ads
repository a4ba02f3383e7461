package Ciphers is
   type Cipher is limited private;

   procedure Init_Key (C : in out Cipher);
   procedure Set_Mode (C : in out Cipher; Is_On : Boolean);
   function Key (C : Cipher) return Natural;
private
   type Cipher is limited record
      Secret : access Natural;
      Is_On  : Boolean := False;
   end record;
end Ciphers;
