app_sources += files('team-cards.c', 'teams-screen.c')
app_sources += gnome.compile_resources('spinner-teams-resources', 'teams.gresource.xml', c_name: 'spinner_teams')
