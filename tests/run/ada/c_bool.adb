-- expect: native
-- with: c_bool_side.c
-- C's one-bit bool arrives in Ada as a byte that is 0 or 1, as a result and as an argument.
with Ada.Text_IO;
with Interfaces; use Interfaces;

procedure C_Bool is
   function Is_Odd (N : Integer) return Unsigned_8
     with Import, Convention => C;
   procedure Show (Flag : Unsigned_8)
     with Convention => C;
   procedure Tell (N : Integer; To : access procedure (Flag : Unsigned_8))
     with Import, Convention => C;

   procedure Show (Flag : Unsigned_8) is
   begin
      Ada.Text_IO.Put_Line (Flag'Image);
   end Show;
begin
   for N in 2 .. 3 loop
      Show (Is_Odd (N));
      Tell (N, Show'Access);
   end loop;
end C_Bool;
