/* The press: the one part that uses Cairo, Pango and libqrencode, built as a module. */
#ifndef PRINT_PRESS_SHEETS_H
#define PRINT_PRESS_SHEETS_H

#include "print/press/deck.h"

/* Passes a PDF to `write` sheet by sheet, and stops with an error if that returns false. */
typedef bool PrintPress(const PrintDeck *deck, TsrWriteFunc write, void *data, TsrError *error);

/* All that the module exports. Programs reach it through print/module.h. */
TSR_API PrintPress print_sheets;

#endif
