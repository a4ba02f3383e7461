--  The fault needs a text of more than 70,000 characters.
package Long_Texts is
   function Count (Text : String; Wanted : Character) return Natural;
end Long_Texts;
