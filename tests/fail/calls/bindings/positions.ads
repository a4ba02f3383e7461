with Interfaces.C; use Interfaces.C;
package Positions is
   type Position is record
      Row, Column : int;
   end record with Convention => C;
   function Column_Of (Item : Position) return int with Export, Convention => C;
end Positions;
