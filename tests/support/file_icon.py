"""A small window from which the file named on the command line can be dragged."""

import sys

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("Gdk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)
label = Gtk.Label(label="file")
label.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
window = Gtk.Window(title="File icon", decorated=False, child=label)
window.set_default_size(100, 100)
window.present()
GLib.MainLoop().run()
