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

   procedure Terminate_Text (Buffer : System.Address; Length : Positive) is
      Text : String (1 .. Length + 1) with Import, Address => Buffer;
   begin
      Text ((if Length = 2 then 3 else 1)) := ASCII.NUL;
   end Terminate_Text;
end Raw_Text;
