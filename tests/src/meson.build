foreach part : ['base', 'random', 'uuid', 'spinner', 'dice', 'codes', 'ledger', 'puzzle', 'store']
  subdir(part)
endforeach
