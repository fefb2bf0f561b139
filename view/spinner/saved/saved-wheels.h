/* The session of the menu of saved wheels, and of the questions that save and remove one. */
#ifndef VIEW_SPINNER_SAVED_SAVED_WHEELS_H
#define VIEW_SPINNER_SAVED_SAVED_WHEELS_H

#include <tessera/spinner.h>

#include "view/listener.h"
#include "view/question.h"

enum {
    VIEW_SAVED_WHEELS_NAME = 1 << 0,
    VIEW_SAVED_WHEELS_QUESTION = 1 << 1, /* there is a new one to ask */
};

typedef struct ViewSavedWheels ViewSavedWheels;

ViewSavedWheels *view_saved_wheels_new(ViewListener listener);
void view_saved_wheels_free(ViewSavedWheels *saved);

/* The name of the wheel that was last opened or saved, or "". It is remembered between runs. */
const char *view_saved_wheels_name(const ViewSavedWheels *saved);
void view_saved_wheels_set_name(ViewSavedWheels *saved, const char *name);

/* `follow` is called once the list in play has been saved, or its saved wheel removed. */
void view_saved_wheels_follow(ViewSavedWheels *saved, void (*follow)(void *data), void *data);

/* For the menu's button. */
const char *view_saved_wheels_title(const ViewSavedWheels *saved);

typedef struct {
    const char *name; /* NULL for the classic wheel, which can't be removed */
    const char *title;
    const char *count;
} ViewSavedWheelRow;

typedef void (*ViewSavedWheelFunc)(const ViewSavedWheelRow *row, void *data);

/* Gives the menu's rows, and notes each file that can't be read. Call it whenever the menu opens,
 * since the command may have saved a wheel meanwhile. */
void view_saved_wheels_list(ViewSavedWheels *saved, ViewSavedWheelFunc add_row, void *data);

/* Each starts with a question. The first takes over the wheel. */
void view_saved_wheels_save(ViewSavedWheels *saved, TsrWheel *wheel);
void view_saved_wheels_remove(ViewSavedWheels *saved, const char *name);
/* Asks whether to save the edits to a wheel that is no longer in play. It takes over the wheel. */
void view_saved_wheels_offer_update(ViewSavedWheels *saved, const char *name, TsrWheel *wheel);

typedef struct {
    enum {
        VIEW_ASK_WHEEL_NAME,
        VIEW_ASK_TO_REPLACE_WHEEL,
        VIEW_ASK_TO_REMOVE_WHEEL,
        VIEW_ASK_TO_UPDATE_WHEEL,
    } kind;
    ViewQuestion dialog;
} ViewWheelQuestion;

/* The last one. */
const ViewWheelQuestion *view_saved_wheels_question(const ViewSavedWheels *saved);

/* The user has agreed to it. `name` is NULL unless it asked for one. Cancelling needs no call. */
void view_saved_wheels_agree(ViewSavedWheels *saved, const char *name);

#endif
