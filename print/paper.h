#ifndef PRINT_PAPER_H
#define PRINT_PAPER_H

typedef enum {
    PRINT_PAPER_A4,
    PRINT_PAPER_LETTER,
} PrintPaper;

#endif
