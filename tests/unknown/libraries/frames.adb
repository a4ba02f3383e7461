--  expect: unknown(contract)
--  options: --all-entries --timeout 2
--  An assertion that reads only a record of the caller's is a precondition, wherever it stands.
package body Frames is
   procedure Send (To : in out Port; Item : Header; Is_Short : Boolean) is
   begin
      To.Sent := To.Sent + Item.Tag;
      if Is_Short then
         pragma Assert (Item.Size = 16);
      end if;
   end Send;

   procedure Send_Span (To : in out Port; Item : Span) is
   begin
      To.Sent := To.Sent + 1;
      pragma Assert
        (Item.Low < Item.High
         and then Item.High < 100);
   end Send_Span;
end Frames;
