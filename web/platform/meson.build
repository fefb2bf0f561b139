# What the library needs beneath it in a browser, and how every module is linked.

web_platform = static_library(
  'platform',
  ['clock.c', 'evp.c', 'iconv.c', 'legacy.c'],
  dependencies: [glib, libcrypto],
)

# For link_depends, which a dependency cannot carry.
web_platform_library = files('browser.js')

web_runtime_args = [
  get_option('quick_link') ? ['-O1', '--profiling-funcs'] : '-O2',
  '-sWASM_BIGINT',
  '-sALLOW_MEMORY_GROWTH',
  '-sABORTING_MALLOC=0',
  '-sINITIAL_MEMORY=8MB',
  '-sTOTAL_STACK=2MB',
  '-sFORCE_FILESYSTEM',
  '-Wl,--wrap=g_get_real_time',
  '-Wl,--wrap=g_time_zone_new_local',
  '--js-library=' + meson.current_source_dir() / 'browser.js',
]

# Whole, so that these come before the C library's functions of the same names.
web_runtime_dep = declare_dependency(link_whole: web_platform, link_args: web_runtime_args)

web_platform_dep = declare_dependency(
  dependencies: web_runtime_dep,
  link_args: [
    '--no-entry',
    '-sMODULARIZE',
    '-sEXPORT_ES6',
    '-sUSE_ES6_IMPORT_META=0',
    '-sENVIRONMENT=web,worker',
    '-sDYNAMIC_EXECUTION=0',
    '-sEXPORTED_RUNTIME_METHODS=FS',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
  ],
)
