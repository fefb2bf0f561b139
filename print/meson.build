# `print_dep` is empty in a build without cards.
print_dep = declare_dependency()
if with_cards
  print_dep = declare_dependency(dependencies: [view_dep, cards_deps])
endif
