/* Users' text, cut down to what fits round a board. The caller frees each result. */
#ifndef VIEW_PLAY_CAPTION_H
#define VIEW_PLAY_CAPTION_H

char *view_lesson_caption(const char *lesson);
char *view_page_caption(const char *title);

#endif
