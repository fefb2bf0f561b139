cli_sources += files('chart.c', 'faces.c', 'notation.c', 'odds.c', 'roll.c')
