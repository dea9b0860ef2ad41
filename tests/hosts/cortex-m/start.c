/* Runs the shared scenario on a bare Cortex-M under QEMU, and prints by semihosting. */
#include <stdint.h>

#include "../scenario.h"

enum { WRITE_BYTE = 0x03, EXIT = 0x18 };
enum { EXIT_SUCCESS = 0x20026, EXIT_FAILURE = 0x20023 };

extern uint32_t stack_top[];

static void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void scenario_put(char byte) { semihost(WRITE_BYTE, (uintptr_t)&byte); }

static void fault(void) { semihost(EXIT, EXIT_FAILURE); }

/* QEMU loads .data and clears .bss itself. */
void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; /* CPACR: turn the FPU on. */
    __asm__ volatile("dsb; isb");
#endif
    semihost(EXIT, scenario_run() ? EXIT_FAILURE : EXIT_SUCCESS);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};
