/* What QEMU's micro:bit, given this much memory, and its MPS2 board have in common. */
MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 512K
  RAM : ORIGIN = 0x20000000, LENGTH = 128K
}
ENTRY(reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  /* The stack comes first, so that overflowing it faults. */
  .stack (NOLOAD) : { . += 20K; stack_top = .; } > RAM
  .data : { *(.data*) *(.bss*) } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}
