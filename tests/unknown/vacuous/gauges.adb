package body Gauges is
   Marks : array (1 .. 4) of Boolean := (others => False);

   procedure Set (Level : Integer) is
   begin
      Marks (Level) := True;
   end Set;
end Gauges;
