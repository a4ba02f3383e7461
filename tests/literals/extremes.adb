package body Extremes is
   procedure Scalars (A : Integer; B : Unsigned_64; C : Colour; D : Character; E : Volts) is
   begin
      pragma Assert (A /= Integer'First or B /= 2**64 - 1 or C /= Blue or D /= 'x' or E /= -9.875);
   end Scalars;

   procedure Variant (Item : Shape) is
   begin
      pragma Assert (Item.Kind /= Circle or else Item.Radius /= 2.5);
   end Variant;

   procedure Text (Name : String) is
   begin
      pragma Assert (Name'First /= 1 or else Name /= "a""b");
   end Text;

   procedure Shifted (Name : String) is
   begin
      pragma Assert (Name'First /= 7 or else Name /= "ab");
   end Shifted;

   procedure Elements (Items : in out Numbers; Total : out Integer) is
   begin
      pragma Assert (Items'First /= 1 or else Items'Last /= 3 or else Items /= (4, -5, 6));
      Total := 0;
   end Elements;

   procedure Chain (List : Link) is
   begin
      if List /= null and then List.Next /= null and then List.Next.Next = null then
         pragma Assert (List.Tint /= Green or List.Next.Tint /= Blue);
      end if;
   end Chain;

   procedure Class (Pet : Animals.Animal'Class) is
   begin
      pragma Assert (Pet not in Animals.Dog or else Animals.Dog (Pet).Legs /= 3);
   end Class;

   procedure Unbounded (Name : Unbounded_String) is
   begin
      pragma Assert (Length (Name) /= 2 or else Name /= "hi");
   end Unbounded;

   procedure Callback (Ask : not null access function return Colour) is
   begin
      pragma Assert (Ask.all /= Blue);
   end Callback;

   --  The precondition holds on entry, but not in the recursive call.
   procedure Nested (N : Integer) is
   begin
      if N = 5 then
         Nested (N - 1);
      end if;
   end Nested;
end Extremes;
