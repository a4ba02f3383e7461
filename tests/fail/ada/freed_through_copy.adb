--  expect: false(valid-deref)
--  kind: use-after-free
with Ada.Unchecked_Deallocation;

procedure Freed_Through_Copy is
   type Text is access String;
   procedure Free is new Ada.Unchecked_Deallocation (String, Text);
   Word : Text := new String'("short-lived");
   Copy : constant Text := Word;
begin
   Free (Word);
   Copy (1) := 'S'; --  fault
end Freed_Through_Copy;
