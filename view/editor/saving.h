/* Naming, saving, exporting and leaving a document, and the questions that each may raise. */
#ifndef VIEW_EDITOR_SAVING_H
#define VIEW_EDITOR_SAVING_H

#include "view/editor/document.h"
#include "view/listener.h"
#include "view/question.h"

typedef struct ViewSaving ViewSaving;

/* A question whose second choice has this id has fields for a name and creators. */
#define VIEW_SAVING_ACCEPT "accept"

/* Borrows its arguments. `changed` is called when the document has been named or saved. */
ViewSaving *view_saving_new(ViewDocument *document, const ViewListener *listener,
                            void (*changed)(void *owner), void *owner);
void view_saving_free(ViewSaving *saving);

/* What the user may ask for. A level that has no name is given one first. */
void view_saving_save(ViewSaving *saving);
void view_saving_duplicate(ViewSaving *saving);
void view_saving_export(ViewSaving *saving);
void view_saving_share(ViewSaving *saving);
void view_saving_ask_details(ViewSaving *saving);

/* For a front end that keeps the store's files elsewhere, and after VIEW_EDITOR_SAVED finds that it
 * could not. The work is unsaved again, and the user is told. `cause` is a sentence. */
void view_saving_take_back(ViewSaving *saving, const char *cause);

/* True if nothing would be lost. Otherwise asks, and VIEW_EDITOR_MAY_LEAVE follows unless the user
 * cancels or saving fails. */
bool view_saving_may_leave(ViewSaving *saving);

/* The question last raised, and the id of the user's choice. */
const ViewQuestion *view_saving_question(const ViewSaving *saving);
void view_saving_answer(ViewSaving *saving, const char *id);

/* The fields of a question that asks for details: what they start with, which the caller frees,
 * whether they can be accepted yet, and accepting them. Commas separate the creators. */
char *view_saving_offered_name(const ViewSaving *saving);
char *view_saving_offered_creators(const ViewSaving *saving);
bool view_saving_accepts_name(const char *name);
void view_saving_answer_details(ViewSaving *saving, const char *name, const char *creators);

/* After VIEW_EDITOR_CHOOSE_FILE: the name to suggest, which the caller frees, and the choice. */
char *view_saving_file_name(const ViewSaving *saving);
void view_saving_export_to(ViewSaving *saving, const char *path);

#endif
