with Interfaces;

--  The repaired twins of the subprograms that step outside Ada's checks.
package Ada_Bugs is

   procedure Buffer_Overflow_Fuzz (Index : Integer);

   procedure Double_Free_Fuzz (Free_Count : Integer);

   procedure Use_After_Free_Fuzz (Control : Integer);

   procedure Record_Array_Access (Index : Interfaces.Unsigned_8);

end Ada_Bugs;
