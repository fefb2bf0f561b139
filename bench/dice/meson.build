bench_programs += executable('list-throws', 'list-throws.c', build_by_default: false)
