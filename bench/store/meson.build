bench_programs += []
