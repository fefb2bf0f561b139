/* Level numbers, and the pages and places that they stand for. */
#include <tessera/store.h>

size_t tsr_store_page_of(size_t number)
{
    return number ? (number - 1) / TSR_STORE_PAGE_SIZE + 1 : 0;
}

size_t tsr_store_place_of(size_t number)
{
    return number ? (number - 1) % TSR_STORE_PAGE_SIZE + 1 : 0;
}

size_t tsr_store_number_at(size_t page, size_t place)
{
    if (page < 1 || page > TSR_STORE_MAX_PAGES || place < 1 || place > TSR_STORE_PAGE_SIZE)
        return 0;
    return (page - 1) * TSR_STORE_PAGE_SIZE + place;
}
