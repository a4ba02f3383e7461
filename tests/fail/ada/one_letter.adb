--  expect: false(valid-deref)
--  GCC would take any index into this constant for the first.
procedure One_Letter is
   pragma Suppress (All_Checks);
   Text    : constant String := "a";
   Index   : Integer := 5 with Volatile;
   Letter  : Character with Volatile;
begin
   Letter := Text (Index); --  fault
end One_Letter;
