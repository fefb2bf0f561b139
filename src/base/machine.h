#ifndef TSR_BASE_MACHINE_H
#define TSR_BASE_MACHINE_H

#include <tessera/base.h>

enum {
    TSR_MAC_SIZE = 6,
};

/* The MAC address of a network interface, for choice one that its maker assigned. False, with
 * `address` untouched, where the machine has none. */
bool tsr_machine_mac_address(uint8_t address[TSR_MAC_SIZE]);

#endif
