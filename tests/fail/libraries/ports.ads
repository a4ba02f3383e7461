package Ports is
   type Port is limited private;
   procedure Open (P : in out Port);
   procedure Close (P : in out Port);
private
   type Port is limited record
      Is_Open : Boolean := False;
      Opened  : Natural range 0 .. 1 := 0;
   end record;
end Ports;
