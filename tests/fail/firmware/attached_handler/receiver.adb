package body Receiver is
   protected body Port is
      function Count return Natural is (Last);

      procedure On_Byte is
      begin
         Last := Last + 1;
         Buffer (Last) := '*';  --  fault
      end On_Byte;
   end Port;
end Receiver;
