if with_app
  bench_programs += executable(
    'time-drawing',
    'time-drawing.c',
    canvas_sources,
    include_directories: '../../app',
    dependencies: [view_dep, gtk, adwaita],
    build_by_default: false,
  )
endif
