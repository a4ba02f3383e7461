with Interfaces.C; use Interfaces.C;

--  The binding to bugs.c.
package Bugs_C is

   function Process_User_Config (Config_Id, Length : int) return int
     with Import, Convention => C, External_Name => "process_user_config";

   function Write_Cache_Entry (Offset, Value : int) return int
     with Import, Convention => C, External_Name => "write_cache_entry";

   function Cleanup_Resource_Handle (Cleanup_Id : int) return int
     with Import, Convention => C, External_Name => "cleanup_resource_handle";

   function Handle_Session_Data (Action_Code : int) return int
     with Import, Convention => C, External_Name => "handle_session_data";

   function Read_Sensor_Gain (Sensor_Id : int) return int
     with Import, Convention => C, External_Name => "read_sensor_gain";

   function Query_Device_Status (Device_Id : int) return int
     with Import, Convention => C, External_Name => "query_device_status";

end Bugs_C;
