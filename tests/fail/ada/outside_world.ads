package Outside_World is
   procedure Long_Variable;
   procedure Many_Variables;
   procedure Failed_Read;
   procedure Long_Entry;
   procedure Any_Size;
   procedure Datagram;
end Outside_World;
