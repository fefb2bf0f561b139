/* Finds and loads the press, only when there are cards to print. */
#ifndef PRINT_MODULE_H
#define PRINT_MODULE_H

#include "print/press/sheets.h"

/* It stays loaded, since the types that Pango registers cannot be taken back. */
PrintPress *print_load_press(TsrError *error);

#endif
