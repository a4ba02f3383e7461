package body Refused_Constructor is
   No_Channel : exception;

   procedure Open (Channel : Boolean; Input : out Source) is
   begin
      if not Channel then
         raise No_Channel;
      end if;
      Input.Ready := True;
   end Open;

   procedure Attach (Self : in out Reader; Input : in out Source'Class) is
   begin
      Self.Attached := Input.Ready;
   end Attach;

   function Is_Attached (Self : Reader) return Boolean is (Self.Attached);
end Refused_Constructor;
