--  expect: false(valid-deref)
--  kind: heap-buffer-overflow uninitialised-value
--  options: --all-entries
--  An array argument has exactly its size, and an out parameter starts without a value.
with System;

package Raw_Text is
   procedure Terminate_Text (Buffer : System.Address; Length : Positive);
   function After_End (Text : String) return Character;
   procedure Count (Total : out Integer);
end Raw_Text;
