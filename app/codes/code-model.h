/* A list of codes as a model of GtkStringObject, with its selection. GtkMultiSelection fetches and
 * keeps every item that it selects, which for millions takes minutes. The list only grows, so their
 * positions are enough. */
#ifndef APP_CODES_CODE_MODEL_H
#define APP_CODES_CODE_MODEL_H

#include <gtk/gtk.h>

#include "view/codes/code-list.h"

G_DECLARE_FINAL_TYPE(AppCodeModel, app_code_model, APP, CODE_MODEL, GObject)

AppCodeModel *app_code_model_new(ViewCodeList *list);

/* Shows the codes that the list has gained. */
void app_code_model_catch_up(AppCodeModel *self);

/* Borrowed from the model. */
ViewCodeSelection app_code_model_selection(AppCodeModel *self);

#endif
