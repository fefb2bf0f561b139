lib_sources += files(
  'positions/bound.c',
  'positions/entry.c',
  'positions/fan.c',
  'positions/goals.c',
  'positions/keys.c',
  'positions/room.c',
  'positions/steps.c',
  'search/absorb.c',
  'search/queue.c',
  'search/rounds.c',
  'search/search.c',
  'search/shard.c',
  'search/sift.c',
  'search/slice.c',
  'search/ties.c',
  'search/trace.c',
  'solver.c',
)

if host_machine.cpu_family() == 'x86_64'
  lib_sources += files('positions/steps-avx2.c', 'search/absorb-avx2.c', 'search/sift-avx2.c')
endif
