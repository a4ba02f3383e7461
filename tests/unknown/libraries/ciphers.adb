--  expect: unknown(contract)
--  entry: Ciphers.Key
--  options: --timeout 3
--  A procedure that sets one part does not stand in for the initialiser.
package body Ciphers is
   Shared : aliased Natural := 7;

   procedure Init_Key (C : in out Cipher) is
   begin
      C.Secret := Shared'Access;
   end Init_Key;

   procedure Set_Mode (C : in out Cipher; Is_On : Boolean) is
   begin
      C.Is_On := Is_On;
   end Set_Mode;

   function Key (C : Cipher) return Natural is (if C.Is_On then C.Secret.all else 0);
end Ciphers;
