folder_sources = files('backup.c')

# Past a phone's budget the module fails, and says so, where the browser would end the tab.
module_link_args += '-sMAXIMUM_MEMORY=384MB'
