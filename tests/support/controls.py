"""The window's controls, as a screen reader sees them through AT-SPI."""

import re
from collections import namedtuple

import pyatspi
from gi.repository import GLib

Box = namedtuple("Box", "x y width height")

# Roles that a user operates. A name prefers these to the label inside or beside them.
OPERABLE = {
    "push button", "toggle button", "check box", "radio button", "combo box", "spin button",
    "slider", "text", "entry", "page tab", "menu item", "radio menu item", "check menu item",
    "list item", "table cell",
}


class Control:
    """Every property is read afresh."""

    def __init__(self, node, surface=None):
        self.node = node
        self.surface = surface or self  # the window, dialog or popover that it is drawn on

    @property
    def name(self):
        return self.node.name

    @property
    def role(self):
        return self.node.getRoleName()

    @property
    def description(self):
        return self.node.description

    @property
    def text(self):
        text = self.node.queryText()
        return text.getText(0, text.characterCount)

    @property
    def value(self):
        return self.node.queryValue().currentValue

    @property
    def states(self):
        """Such as "focused", "sensitive", "checked", "pressed" and "selected"."""
        return {pyatspi.stateToString(state) for state in self.node.getState().getStates()}

    @property
    def box(self):
        """Where it is, from the top left of its window."""
        return Box(*self.node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    def activate(self):
        """As a screen reader does. Unlike a key or a click, this can reach nothing else."""
        self.node.queryAction().doAction(0)

    def matches(self, name, role):
        found = name is None or (
            name.search(self.name) if isinstance(name, re.Pattern) else name == self.name
        )
        return bool(found) and role in (None, self.role)

    def descendants(self):
        """All that is laid out inside, parents first. What vanishes meanwhile is passed over."""
        try:
            nodes = [node for node in self.node if node is not None]
        except (GLib.Error, IndexError):
            return
        for node in nodes:
            child = Control(node, self.surface)
            try:
                name = child.name
                if min(child.box[2:]) <= 0:
                    continue
            except NotImplementedError:  # a stack's page, which has no place of its own
                yield from child.descendants()
                continue
            except GLib.Error:
                continue
            if re.match("Gtk.*Popover(Menu)?$", name):
                child.surface = child
            yield child
            yield from child.descendants()


def windows_of(pid):
    """A process's windows and dialogs, the newest first."""
    context = GLib.MainContext.default()
    while context.iteration(False):
        pass
    for application in pyatspi.Registry.getDesktop(0):
        try:
            if application is not None and application.get_process_id() == pid:
                return [Control(node) for node in application if node is not None][::-1]
        except (GLib.Error, IndexError):
            continue
    return []
