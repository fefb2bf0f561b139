/* Stored names, cut to a length that a screen can lay out. The caller frees each result. */
#ifndef VIEW_WORDING_NAMES_H
#define VIEW_WORDING_NAMES_H

char *view_shortened(const char *name);

/* Names, from a list that ends in NULL, with commas between them. */
char *view_shortened_list(const char *const *names);

#endif
