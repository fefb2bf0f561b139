web_bridge_sources = files('canvas.c', 'json.c', 'messages.c', 'start.c')
web_import_headers = files('canvas.h', 'imports.h')
