package After_Validity_Tests is
   procedure When_Invalid;
   procedure When_Valid;
   procedure Of_Another;
end After_Validity_Tests;
