--  expect: false(no-crash)
--  entry: Ports.Open
--  options: --timeout 20 --first
--  A client may open what it has closed.
package body Ports is
   procedure Open (P : in out Port) is
   begin
      if not P.Is_Open then
         P.Opened := P.Opened + 1;  --  fault
         P.Is_Open := True;
      end if;
   end Open;

   procedure Close (P : in out Port) is
   begin
      P.Is_Open := False;
   end Close;
end Ports;
