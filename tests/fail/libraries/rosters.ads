package Rosters is
   type Roster is limited private;

   procedure Create (Item : in out Roster);
   procedure Delete (Item : in out Roster; Index : Positive);
   function First (Item : Roster) return Character;
   procedure Print (Length : Positive);
private
   type Roster is limited record
      Stored : aliased Character := ' ';
      First  : access Character;
   end record;
end Rosters;
