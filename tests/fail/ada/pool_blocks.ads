package Pool_Blocks is
   procedure Sized_Pool;
   procedure Own_Pool;
   procedure Past_The_Block;
   procedure Before_The_Block;
   procedure Twice;
   procedure Unconstrained;
   procedure Controlled;
   procedure Dispatching;
   procedure Simple_Pool;
   procedure Reclaiming;
   procedure Sound;
end Pool_Blocks;
