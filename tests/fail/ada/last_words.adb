package body Last_Words is
   procedure Finalize (B : in out Box) is
   begin
      Count := Count - 1; -- fault
   end Finalize;
end Last_Words;
