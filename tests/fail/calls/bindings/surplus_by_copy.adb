-- expect: false(valid-deref)
-- with: row_of.c
-- The record is passed by copy, and C takes its two members for an address.
with Interfaces.C; use Interfaces.C;
procedure Surplus_By_Copy is
   type Position is record
      Row, Column : int;
   end record with Convention => C_Pass_By_Copy;
   function Row_Of (Item : Position) return int with Import, Convention => C;
   Row : int;
begin
   Row := Row_Of ((1, 1));
end Surplus_By_Copy;
