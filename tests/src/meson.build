foreach part : [
  'base',
  'random',
  'uuid',
  'table',
  'spinner',
  'teams',
  'raffle',
  'dice',
  'codes',
  'ledger',
  'puzzle',
  'store',
]
  subdir(part)
endforeach
