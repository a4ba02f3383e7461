package body Handles is
   Table : constant array (Index range 0 .. 3) of Integer := (1, 2, 3, 4);

   function Create (From : Integer) return Index is (Index (From mod 4));
   function Look_Up (At_Index : Index) return Integer is (Table (At_Index));

   function Holding (Text : String) return Buffer is (new String'(Text));
   function Length (Of_Buffer : Buffer) return Natural is (Of_Buffer'Length);

   procedure Start (Item : out Counter) is
   begin
      Item.Value := 1;
   end Start;

   procedure Check (Item : Counter) is
   begin
      pragma Assert (Item.Value = 1);
   end Check;

   function Last (Of_Ring : Ring) return Boolean is (Of_Ring.Data (Of_Ring.Capacity));

   function Open return Session_Access is (new Session'(Age => 0));
   function Age (Of_Session : Session_Access) return Natural is (Of_Session.Age);
end Handles;
