package Receiver is
   protected Port is
      function Count return Natural;
   private
      procedure On_Byte with Attach_Handler => 10;
      Buffer : String (1 .. 3) := "   ";
      Last : Natural := 0;
   end Port;
end Receiver;
