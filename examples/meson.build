foreach name : ['game', 'vouchers']
  executable(name, name + '.c', dependencies: tessera_dep)
endforeach
