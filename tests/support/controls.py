"""The window's controls, as a screen reader sees them through AT-SPI."""

import re
from collections import namedtuple
from functools import cached_property

import pyatspi
from gi.repository import GLib

Box = namedtuple("Box", "x y width height")

# Roles that a user operates. A name prefers these to the label inside or beside them.
OPERABLE = {
    "push button", "toggle button", "check box", "radio button", "combo box", "spin button",
    "slider", "text", "entry", "page tab", "menu item", "radio menu item", "check menu item",
    "list item", "table cell",
}


def children(node):
    """Asks for their number once, where iterating over the node would ask before each child."""
    found = map(node.get_child_at_index, range(node.get_child_count()))
    return [child for child in found if child is not None]


class Control:
    """Every property is read afresh. Each read waits for the app, and is most of a test's time."""

    def __init__(self, node, parent=None):
        self.node = node
        self.parent = parent

    @cached_property
    def surface(self):
        """The window, dialog or popover that it is drawn on, which never changes."""
        if not self.parent or re.match("Gtk.*Popover(Menu)?$", self.name):
            return self
        return self.parent.surface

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
            nodes = children(self.node)
        except GLib.Error:
            return
        for node in nodes:
            child = Control(node, self)
            try:
                if min(child.box[2:]) <= 0:
                    continue
            except NotImplementedError:  # a stack's page, which has no place of its own
                yield from child.descendants()
                continue
            except GLib.Error:
                continue
            yield child
            yield from child.descendants()


def windows_of(pid):
    """A process's windows and dialogs, the newest first."""
    context = GLib.MainContext.default()
    while context.iteration(False):
        pass
    for application in children(pyatspi.Registry.getDesktop(0)):
        try:
            if application.get_process_id() == pid:
                return [Control(node) for node in children(application)][::-1]
        except GLib.Error:
            continue
    return []
