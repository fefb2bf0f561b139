# Each folder adds the programs that its run.py times.
bench_programs = []
foreach part : ['art', 'codes', 'dice', 'puzzle', 'store', 'uuid']
  subdir(part)
endforeach
alias_target('bench-programs', cli, bench_programs)
