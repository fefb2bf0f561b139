web_bridge_sources = files('bridge.c', 'canvas.c', 'json.c', 'messages.c')
web_import_headers = files('canvas.h', 'imports.h')
