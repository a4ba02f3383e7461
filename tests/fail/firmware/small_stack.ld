MEMORY
{
  rom (rx) : ORIGIN = 0x08000000, LENGTH = 32K
  ram (rwx) : ORIGIN = 0x20000000, LENGTH = 2K
}
ENTRY(reset)
SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > rom
  .data : { _sdata = .; *(.data*) . = ALIGN(4); _edata = .; } > ram AT > rom
  _sidata = LOADADDR(.data);
  .bss : { _sbss = .; *(.bss*) *(COMMON) . = ALIGN(4); _ebss = .; } > ram
  _estack = ORIGIN(ram) + LENGTH(ram);
}
