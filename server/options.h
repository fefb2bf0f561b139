/* How a service is to run. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#define SERVER_USUAL_ADDRESS "127.0.0.1:8080"
#define SERVER_USUAL_GUESSES 60
#define SERVER_USUAL_TIMEOUT 10

typedef struct {
    const char *ledger;      /* as tsr_ledger_open() takes it */
    const char *listen;      /* HOST:PORT */
    const char *certificate; /* two PEM files, or both NULL for plain HTTP */
    const char *key;
    const char *site; /* a folder, or NULL for the one that came with the program */
    unsigned guesses; /* wrong codes that a token may send in a minute */
    unsigned timeout; /* seconds, for a request to arrive and for the ledger to answer it */
    void (*log)(const char *line); /* called on either thread, but never on both at once */
} ServerOptions;

#endif
