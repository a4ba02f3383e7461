package Catalogues is
   type Catalogue is limited private;

   procedure Load (Item : in out Catalogue; Title : Character);
   procedure Delete (Item : in out Catalogue);
   function Title (Item : Catalogue) return Character;
   procedure Copy (Buffer_Size : Positive := 1024);
private
   type Catalogue is limited record
      Stored : aliased Character := ' ';
      Title  : access Character;
   end record;
end Catalogues;
