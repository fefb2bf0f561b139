/* A game that keeps its own levels and its player's progress in a Tessera store.
 *
 *     cc game.c $(pkg-config --cflags --libs tessera) -o game
 *     ./game my-store
 *
 * Type moves such as 0,0R, or "undo". The next run goes on from the first unsolved level. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tessera/store.h>

/* '.' is a tile, 'B' a block on a tile, 'o' a plate on a tile, and '/' starts the next row. */
static const struct {
    const char *name;
    const char *picture;
} designs[] = {
    {"Straight On", "B..o"},
    {"Round the Corner", "B../  ./  o"},
    {"Lend a Hand", "B.o./...B"},
};

static TsrError error;

static void check(bool done)
{
    if (done)
        return;
    fprintf(stderr, "game: %s\n", error.message);
    exit(EXIT_FAILURE);
}

static TsrBoard *board_from_picture(const char *picture)
{
    TsrBoard *board = tsr_board_new();
    for (TsrCell cell = {0, 0}; *picture; picture++) {
        if (strchr(".Bo", *picture))
            check(tsr_board_add_tile(board, cell, &error));
        if (*picture == 'B')
            check(tsr_board_add_block(board, (TsrBlock){.cell = cell}, &error));
        if (*picture == 'o')
            check(tsr_board_add_plate(board, (TsrPlate){.cell = cell}, &error));
        cell = *picture == '/' ? (TsrCell){0, cell.y + 1} : (TsrCell){cell.x + 1, cell.y};
    }
    return board;
}

static void add_level(const TsrStore *store, const char *name, const char *picture)
{
    TsrLevelEntry *known = tsr_store_find(store, name, &error);
    if (known) {
        tsr_level_entry_free(known);
        return;
    }
    check(error.code == TSR_ERROR_NOT_FOUND);
    TsrLevel *level = tsr_level_new(&error);
    check(level && tsr_level_set_name(level, name, &error));
    TsrBoard *board = board_from_picture(picture);
    tsr_level_set_board(level, board);
    check(tsr_store_save(store, level, TSR_SAVE_IF_UNCHANGED, &error) &&
          tsr_store_place(store, tsr_level_uuid(level), 1, 0, NULL, &error));
    tsr_board_free(board);
    tsr_level_free(level);
}

static void draw(const TsrGame *game)
{
    const TsrBoard *board = tsr_game_board(game);
    TsrBounds bounds = tsr_board_bounds(board);
    for (int y = 0; y < bounds.height; y++) {
        for (int x = 0; x < bounds.width; x++) {
            TsrCell cell = {bounds.x + x, bounds.y + y};
            if (tsr_game_block_at(game, cell, NULL))
                putchar('B');
            else if (tsr_board_plate_at(board, cell))
                putchar('o');
            else
                putchar(tsr_board_has_tile(board, cell) ? '.' : ' ');
        }
        putchar('\n');
    }
}

/* False once the input has ended. */
static bool take_turn(TsrGame *game)
{
    char line[256];
    draw(game);
    fputs("> ", stdout);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin))
        return false;
    if (strcmp(line, "undo\n") == 0)
        tsr_game_undo(game, NULL);
    else if (!tsr_game_replay(game, line, &error))
        puts(error.message);
    return true;
}

/* Returns whether the player won. */
static bool play(const TsrStore *store, const TsrUuid *uuid)
{
    TsrLevel *level = tsr_store_load(store, uuid, &error);
    TsrGame *game = level ? tsr_game_new(tsr_level_board(level), &error) : NULL;
    check(game);
    while (!tsr_game_is_won(game) && take_turn(game))
        continue;
    bool won = tsr_game_is_won(game);
    if (won) {
        char *moves = tsr_game_moves(game);
        check(tsr_store_record_win(store, level, moves, false, &error));
        tsr_free(moves);
    }
    puts(won ? "Solved!" : "Goodbye.");
    tsr_game_free(game);
    tsr_level_free(level);
    return won;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: game STORE-DIR\n", stderr);
        return EXIT_FAILURE;
    }
    TsrStore *store = tsr_store_open(argv[1], &error);
    check(store);
    for (size_t i = 0; i < sizeof designs / sizeof designs[0]; i++)
        add_level(store, designs[i].name, designs[i].picture);

    size_t number = 0;
    for (bool playing = true; playing;) {
        TsrLevelEntry *entry = tsr_store_next(store, number, &error);
        if (!entry) {
            check(error.code == TSR_ERROR_NOT_FOUND);
            break;
        }
        number = tsr_level_entry_number(entry);
        printf("Level %zu: %s\n", number, tsr_level_entry_name(entry));
        if (tsr_level_entry_is_completed(entry))
            printf("Your fewest moves: %" PRId64 "\n", tsr_level_entry_best(entry).moves);
        else
            playing = play(store, tsr_level_entry_uuid(entry));
        tsr_level_entry_free(entry);
    }
    tsr_store_free(store);
    return EXIT_SUCCESS;
}
