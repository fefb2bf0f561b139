/* What the solver makes of the board being drawn. The signal "changed" comes when a solution
 * arrives or goes. */
#ifndef APP_VERDICT_H
#define APP_VERDICT_H

#include <adwaita.h>
#include <tessera/puzzle.h>

#define APP_TYPE_VERDICT (app_verdict_get_type())
G_DECLARE_FINAL_TYPE(AppVerdict, app_verdict, APP, VERDICT, GtkBox)

/* Drops the search under way and starts on this board, unless it is the same. It never waits. */
void app_verdict_judge(AppVerdict *self, const TsrBoard *board);

/* A best solution for that board, or NULL if there is none to show. */
const char *app_verdict_solution(AppVerdict *self);

#endif
