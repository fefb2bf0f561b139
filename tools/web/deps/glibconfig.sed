# Fills in GLib's glibconfig.h.in for wasm32.
s/#mesondefine (GLIB_HAVE_ALLOCA_H|GLIB_USING_SYSTEM_PRINTF|GLIB_STATIC_COMPILATION)/#define \1 1/
s/#mesondefine (G_HAVE_GNUC_VISIBILITY|G_ATOMIC_LOCK_FREE)/#define \1 1/
s/#mesondefine (G_HAVE_GROWING_STACK)/#define \1 0/
/#mesondefine/d

s/@gint16@/short/
s/@gint16_modifier@/"h"/
s/@gint16_format@/"hi"/
s/@guint16_format@/"hu"/
s/@gint32@/int/
s/@gint32_modifier@/""/
s/@gint32_format@/"i"/
s/@guint32_format@/"u"/
s/@glib_extension@//
s/@gint64@/long long/
s/@gint64_constant@/(val##LL)/
s/@guint64_constant@/(val##ULL)/
s/@gint64_modifier@/"ll"/
s/@gint64_format@/"lli"/
s/@guint64_format@/"llu"/

s/@glib_(void_p|long|size_t|ssize_t)@/4/
s/@g(long|int|size)bits@/32/
s/@glib_(size|intptr)_type_define@/long/
s/@g(size|ssize|intptr)_modifier@/"l"/
s/@g(ssize|intptr)_format@/"li"/
s/@g(size|uintptr)_format@/"lu"/
s/@glib_msize_type@/LONG/
s/@glib_gpi_cast@/(glong)/
s/@glib_gpui_cast@/(gulong)/

s/@g_bs_native@/LE/
s/@g_bs_alien@/BE/
s/@g_byte_order@/G_LITTLE_ENDIAN/

s/@glib_os@/#define G_OS_UNIX/
s/@glib_vacopy@/#define G_VA_COPY va_copy/
s/@g_threads_impl_def@/POSIX/
s/@g_module_suffix@/so/
s/@g_pid_type@/int/
s/@g_pid_format@/"i"/
s/@g_pollfd_format@/"%d"/
s|@g_dir_separator@|/|
s/@g_searchpath_separator@/:/
s/@g_(pollin|af_unix|msg_oob)@/1/
s/@g_(pollpri|af_inet|msg_peek)@/2/
s/@g_(pollout|msg_dontroute)@/4/
s/@g_pollerr@/8/
s/@g_af_inet6@/10/
s/@g_pollhup@/16/
s/@g_pollnval@/32/
