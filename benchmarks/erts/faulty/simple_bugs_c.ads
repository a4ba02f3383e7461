with Interfaces.C; use Interfaces.C;

--  The binding to simple_bugs.c and asan_evasion.c.
package Simple_Bugs_C is

   function Simple_Stack_Overflow (Value : signed_char) return int
     with Import, Convention => C, External_Name => "simple_stack_overflow";

   function Simple_Heap_Buffer_Overflow (Value : unsigned_char) return int
     with Import, Convention => C, External_Name => "simple_heap_buffer_overflow";

   function Simple_Struct_Array_Access (Index : unsigned) return unsigned
     with Import, Convention => C, External_Name => "simple_struct_array_access";

   function Test_Asan_Evade return int
     with Import, Convention => C, External_Name => "test_asan_evade";

end Simple_Bugs_C;
