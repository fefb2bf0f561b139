/* What a session asks the user. A front end shows each in the same kind of dialog. */
#ifndef VIEW_QUESTION_H
#define VIEW_QUESTION_H

typedef struct {
    const char *id;    /* NULL ends the list */
    const char *label; /* with _ before its access key */
    enum {
        VIEW_ORDINARY,
        VIEW_SUGGESTED,
        VIEW_DESTRUCTIVE,
    } tone;
} ViewChoice;

/* Its texts are plain, and borrowed. Escape gives the first choice, and Enter the suggested one or
 * else the first. */
typedef struct {
    const char *heading, *body; /* the body may be NULL */
    ViewChoice choices[4];
} ViewQuestion;

static inline ViewChoice view_cancel(void)
{
    return (ViewChoice){"cancel", "_Cancel"};
}

#endif
