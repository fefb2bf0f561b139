/* Asks what a batch's cards should say, and where to save them. Only a build WITH_CARDS has it. */
#ifndef APP_CODES_CARDS_DIALOG_H
#define APP_CODES_CARDS_DIALOG_H

#include "codes/saving-bar.h"
#include "view/codes/series/batch-page.h"

void app_ask_for_cards(AppSavingBar *bar, const ViewBatchRow *batch);

#endif
