--  expect: false(no-crash)
--  entry: Bufs.Initialize
--  options: --timeout 20 --first
--  A client may initialise an object that it has freed.
package body Bufs is
   procedure Initialize (P : in out Port) is
   begin
      if not P.Is_Open then
         P.Opened := P.Opened + 1;  --  fault
         P.Is_Open := True;
      end if;
   end Initialize;

   procedure Free (P : in out Port) is
   begin
      P.Is_Open := False;
   end Free;
end Bufs;
