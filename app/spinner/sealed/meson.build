app_sources += files('outcome.c', 'receipt-file.c', 'rows.c', 'sealed-screen.c', 'sign.c', 'steps.c')
app_sources += gnome.compile_resources('spinner-sealed-resources', 'sealed.gresource.xml', c_name: 'spinner_sealed')
