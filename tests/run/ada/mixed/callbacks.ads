with Interfaces.C; use Interfaces.C;

package Callbacks is
   type Extent is record
      Width, Height : int;
   end record with Convention => C_Pass_By_Copy;

   function Product (Area : Extent) return int is (Area.Width * Area.Height)
     with Export, Convention => C;
end Callbacks;
