/* g_autoptr for the public types, whose own headers may not name GLib. The library, both front
 * ends and the tests share it. */
#ifndef TSR_AUTOPTR_H
#define TSR_AUTOPTR_H

#include <glib.h>
#include <tessera/tessera.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrBoard, tsr_board_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrCodeVerdict, tsr_code_verdict_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrCodeWriter, tsr_code_writer_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrCodes, tsr_codes_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrDice, tsr_dice_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrDiceTable, tsr_dice_table_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrEditor, tsr_editor_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrGame, tsr_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrGenerator, tsr_generator_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLease, tsr_lease_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLedger, tsr_ledger_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLevel, tsr_level_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLevelEntry, tsr_level_entry_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLevelList, tsr_level_list_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrOdds, tsr_odds_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrRandom, tsr_random_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrReport, tsr_report_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSeries, tsr_series_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrShape, tsr_shape_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrShapeBuilder, tsr_shape_builder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSolution, tsr_solution_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSolver, tsr_solver_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSpin, tsr_spin_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrStore, tsr_store_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrThrow, tsr_throw_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrUuidSource, tsr_uuid_source_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrWheel, tsr_wheel_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrWheelList, tsr_wheel_list_free)

#endif
