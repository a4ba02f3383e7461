-- expect: false(no-crash)
-- entry: Stack_By_Input.Handle
-- A length from the wire sizes a stack object of up to 2 GB: Storage_Error natively.
package body Stack_By_Input is
   function Handle (Len : Positive) return Character is
      Buf : String (1 .. Len); -- fault
   begin
      Buf (1) := 'a';
      return Buf (1);
   end Handle;
end Stack_By_Input;
