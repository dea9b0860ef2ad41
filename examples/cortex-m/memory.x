/* A small Cortex-M4. QEMU's mps2-an386 has memory at the same addresses. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM : ORIGIN = 0x20000000, LENGTH = 128K
}
