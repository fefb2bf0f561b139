/* The dialogs that make a pack: its pages, its file, and its progress. */
#ifndef APP_PACKER_H
#define APP_PACKER_H

#include "levels/select/select-view.h"

void app_make_pack(AppSelectView *view);

#endif
