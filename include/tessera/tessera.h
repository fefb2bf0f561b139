/* All of Tessera. base.h has the rules that hold everywhere.
 *
 * Threads: each header says what its objects allow. */
#ifndef TESSERA_TESSERA_H
#define TESSERA_TESSERA_H

#include <tessera/backup.h>
#include <tessera/base.h>
#include <tessera/batch.h>
#include <tessera/codes.h>
#include <tessera/dice.h>
#include <tessera/editor.h>
#include <tessera/import.h>
#include <tessera/ledger.h>
#include <tessera/level.h>
#include <tessera/other-game.h>
#include <tessera/puzzle.h>
#include <tessera/raffle.h>
#include <tessera/random.h>
#include <tessera/record.h>
#include <tessera/shape.h>
#include <tessera/solver.h>
#include <tessera/spinner.h>
#include <tessera/store.h>
#include <tessera/teams.h>
#include <tessera/uuid.h>

#endif
