#include "base/machine.h"

#ifdef __linux__

#include <ifaddrs.h>
#include <netpacket/packet.h>
#include <string.h>

enum {
    LOCALLY_ASSIGNED = 0x02,
};

static const uint8_t *hardware_address(const struct ifaddrs *interface)
{
    static const uint8_t none[TSR_MAC_SIZE];
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_PACKET)
        return NULL;
    const struct sockaddr_ll *link = (const struct sockaddr_ll *)interface->ifa_addr;
    if (link->sll_halen != TSR_MAC_SIZE || memcmp(link->sll_addr, none, TSR_MAC_SIZE) == 0)
        return NULL;
    return link->sll_addr;
}

bool tsr_machine_mac_address(uint8_t address[TSR_MAC_SIZE])
{
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    bool found = false;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        const uint8_t *candidate = hardware_address(each);
        if (candidate && (!found || (address[0] & ~candidate[0] & LOCALLY_ASSIGNED))) {
            memcpy(address, candidate, TSR_MAC_SIZE);
            found = true;
        }
    }
    freeifaddrs(interfaces);
    return found;
}

#else

bool tsr_machine_mac_address(uint8_t address[TSR_MAC_SIZE])
{
    return false;
}

#endif
