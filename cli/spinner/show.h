/* The spinner on a terminal. */
#ifndef CLI_SPINNER_SHOW_H
#define CLI_SPINNER_SHOW_H

#include <tessera/spinner.h>

/* Runs the light round in real time. With `keep` the picture stays; otherwise it is wiped.
 * False after Ctrl-C, or if the output has closed. */
bool cli_show_spin(const TsrWheel *wheel, const TsrSpin *spin, bool keep);

/* Prints a patch of the entry's colour and a space, or nothing without colour. */
void cli_print_swatch(const TsrWheel *wheel, size_t entry);

/* Prints the lines of a list, none of them empty, with what could steer a terminal spelled out. */
void cli_print_lines(const char *text);

#endif
