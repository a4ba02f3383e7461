package body Raw_Text is
   function After_End (Text : String) return Character is
      pragma Suppress (All_Checks);
   begin
      return (if Text'Length = 3 then Text (Text'Last + 1) else ' ');
   end After_End;

   procedure Count (Total : out Integer) is
   begin
      if Total > 0 then
         Total := 0;
      end if;
   end Count;
end Raw_Text;
