"""A small screen reader: it starts the program, presses real keys, and learns everything over AT-SPI."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import gi  # type: ignore[import]

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # type: ignore[import]  # noqa: E402

Node = Any  # Atspi.Accessible, which has no type stubs

PATIENCE = 30  # s
MOST_TABS = 150

# Qt’s roles for widgets that hold others. It calls them focusable if they pass the focus on.
VAGUE_ROLES = {"filler", "panel", "unknown", "invalid"}


@dataclass
class Event:
    kind: str
    role: str
    name: str
    description: str


def switch_on_accessibility() -> None:
    """As a screen reader does when it starts."""
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
        GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True))),
        None, Gio.DBusCallFlags.NONE, -1)
    Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)


def plain(text: str) -> str:
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{MINUS SIGN}", "-")


def has_state(node: Node, state: str) -> bool:
    return bool(node.get_state_set().contains(getattr(Atspi.StateType, state)))


def on_show(node: Node) -> Iterator[Node]:
    """All within a node that is on show, apart from the cells of tables."""
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        if child is not None and has_state(child, "SHOWING"):
            yield child
            if child.get_role() != Atspi.Role.TABLE:
                yield from on_show(child)


class Reader:
    def __init__(self, command: list[str]) -> None:
        self.events: list[Event] = []
        self.focus: Node = None
        self._listener = Atspi.EventListener.new(self._hear)
        self._listener.register("object")
        self._home = tempfile.TemporaryDirectory()
        self._process = subprocess.Popen(command, env=os.environ | {"HOME": self._home.name})

    def __enter__(self) -> "Reader":
        try:
            self.application = self.wait_for("the program on the bus", self._find_application)
            # There is no window manager to give it the focus.
            subprocess.run(["xdotool", "search", "--sync", "--all", "--onlyvisible",
                            "--pid", str(self._process.pid), "--class", "windfall", "windowfocus"],
                           check=True, timeout=PATIENCE)
            self.focus = self.wait_for("a control with the focus", self._find_focus)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._listener.deregister("object")
        self._process.terminate()
        self._process.wait()
        self._home.cleanup()

    def _find_application(self) -> Node:
        desktop = Atspi.get_desktop(0)
        for index in range(desktop.get_child_count()):
            application = desktop.get_child_at_index(index)
            if application is not None and application.get_process_id() == self._process.pid:
                return application
        return None

    def _find_focus(self) -> Node:
        """The first focus may be taken before the program has joined the bus."""
        return next((node for node in on_show(self.application)
                     if has_state(node, "FOCUSED") and node.get_role_name() not in VAGUE_ROLES), None)

    def _hear(self, event: Any) -> None:
        source = event.source
        if event.type.startswith("object:state-changed") and not event.detail1:
            return
        if event.type == "object:state-changed:focused":
            self.focus = source
        try:
            self.events.append(Event(event.type, source.get_role_name(), plain(source.get_name()),
                                     plain(source.get_description())))
        except GLib.Error:
            pass  # The widget has gone since.

    def listen(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.01)

    def wait_for(self, what: str, look: Callable[[], Any]) -> Any:
        end = time.monotonic() + PATIENCE
        while not (found := look()):
            assert self._process.poll() is None, f"The program ended before {what}."
            assert time.monotonic() < end, f"Waited in vain for {what}. The last events: {self.events[-5:]}"
            self.listen(0.05)
        return found

    def press(self, *keys: str) -> None:
        subprocess.run(["xdotool", "key", *keys], check=True)

    def find(self, role: str, name: str) -> Node:
        """The node on show with this role, whose name begins so."""
        def look() -> Node:
            return next((node for node in on_show(self.application)
                         if node.get_role_name() == role and node.get_name().startswith(name)), None)
        return self.wait_for(f"the {role} “{name}”", look)

    def tab_to(self, role: str, name: str) -> Node:
        wanted = self.find(role, name)
        for _ in range(MOST_TABS):
            if self.focus == wanted:
                return wanted
            before = (self.focus, plain(self.focus.get_description()))
            self.press("Tab")
            # Within a text, Tab goes from term to term, and only the description changes.
            self.wait_for("the focus to move",
                          lambda: (self.focus, plain(self.focus.get_description())) != before)
        raise AssertionError(f"Tab does not reach the {role} “{name}”.")

    def heard(self, kind: str, role: str) -> list[Event]:
        return [event for event in self.events if event.kind.endswith(kind) and event.role == role]

    def expect_description(self, role: str, words: str) -> None:
        """Waits to be told, by an event, of a description with these words."""
        self.wait_for(f"a {role} that says “{words}”", lambda: any(
            words in event.description for event in self.heard("accessible-description", role)))

    def expect_announcement(self, words: str) -> None:
        self.wait_for(f"the announcement “{words}”", lambda: any(
            words in event.name for event in self.heard("showing", "notification")))
