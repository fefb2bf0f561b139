#include "play/keyboard.h"

#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "frame/output.h"
#include "frame/terminal.h"

enum {
    FOR_EVER = -1,
    NO_BYTE = -1,
    CONTROL_D = 4,
    ESCAPE = 27,
    SEQUENCE_GAP_MS = 100,
};

/* Another screen, no cursor and no line wrap; and their undoing. */
#define ENTER_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_SCREEN "\033[?7h\033[?25h\033[?1049l"

/* These are let in only while waiting, so none can come between a test and the wait. */
static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static sigset_t usual_mask;
static struct termios usual_mode;
static volatile sig_atomic_t interrupted, suspended, resumed;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        suspended = true;
    else if (number == SIGCONT)
        resumed = true;
    else if (number != SIGWINCH)
        interrupted = true;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

static void take_terminal(void)
{
    struct termios mode = usual_mode;
    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    mode.c_iflag &= ~(tcflag_t)IXON;
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    cli_print(ENTER_SCREEN);
}

static void give_terminal_back(void)
{
    cli_print("%s" LEAVE_SCREEN, cli_style(CLI_PLAIN));
    cli_flush();
    /* Flushing keeps keys that were meant for the game from reaching the shell. */
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual_mode);
}

bool keyboard_open(void)
{
    if (!cli_can_animate() || tcgetattr(STDIN_FILENO, &usual_mode) != 0)
        return false;
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        sigaddset(&held, signals[i]);
        handle(signals[i], note_signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask);
    take_terminal();
    return true;
}

void keyboard_close(void)
{
    give_terminal_back();
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        handle(signals[i], SIG_DFL);
}

static void suspend(void)
{
    give_terminal_back();
    sigset_t held;
    handle(SIGTSTP, SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &usual_mask, &held);
    raise(SIGTSTP);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
    handle(SIGTSTP, note_signal);
}

/* Returns early after any signal. */
static bool wait_for_byte(int milliseconds)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    bool ready = !interrupted && pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                         milliseconds == FOR_EVER ? NULL : &time, &usual_mask) > 0;
    if (suspended)
        suspend();
    if (suspended || resumed)
        take_terminal();
    suspended = resumed = false;
    return ready;
}

static int read_byte(void)
{
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : NO_BYTE;
}

static int read_byte_of_sequence(void)
{
    return wait_for_byte(SEQUENCE_GAP_MS) ? read_byte() : NO_BYTE;
}

/* Reads all of a sequence, known or not, so that none of it is taken for a letter. */
static int read_sequence(void)
{
    int byte = ESCAPE;
    while (byte == ESCAPE)
        byte = read_byte_of_sequence();
    if (byte != '[' && byte != 'O')
        return KEY_REDRAW;
    bool modified = false;
    do {
        byte = read_byte_of_sequence();
        modified |= byte == ';';
    } while (byte >= ' ' && byte < '@');

    static const char arrows[] = "ABDC";
    const char *arrow = byte > 0 ? strchr(arrows, byte) : NULL;
    if (arrow)
        return (modified ? KEY_SHIFT_UP : KEY_UP) + (int)(arrow - arrows);
    return byte == 'Z' ? KEY_SHIFT_TAB : KEY_REDRAW;
}

int keyboard_read(void)
{
    if (!wait_for_byte(FOR_EVER))
        return interrupted ? KEY_INTERRUPT : KEY_REDRAW;
    int byte = read_byte();
    if (byte == NO_BYTE || byte == CONTROL_D)
        return KEY_END;
    return byte == ESCAPE ? read_sequence() : byte;
}

bool keyboard_wait(int milliseconds)
{
    return wait_for_byte(milliseconds) || interrupted;
}

bool keyboard_is_interrupted(void)
{
    /* Watching no input, since a key that is ready would keep the signals out. */
    pselect(0, NULL, NULL, NULL, &(struct timespec){0, 1}, &usual_mask);
    return interrupted;
}
