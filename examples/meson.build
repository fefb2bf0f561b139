foreach name : ['game', 'vouchers']
  executable(name, name + '.c', dependencies: tessera_dep)
endforeach
executable('maze', 'maze.c', dependencies: [tessera_dep, dependency('jansson')])
