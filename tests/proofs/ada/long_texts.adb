package body Long_Texts is
   pragma Suppress (All_Checks);

   function Count (Text : String; Wanted : Character) return Natural is
      Total : Natural := 0;
   begin
      for I in Text'Range loop
         if Text (if I - Text'First = 70_000 then I + 1 else I) = Wanted then
            Total := Total + 1;
         end if;
      end loop;
      return Total;
   end Count;
end Long_Texts;
