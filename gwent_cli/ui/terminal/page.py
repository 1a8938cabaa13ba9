"""A page is keys in and a canvas out, so it runs without a terminal. `run_page` puts one on a screen."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Thread
from typing import Final, NamedTuple, Protocol, TypeVar

from gwent_cli.ui.terminal.canvas import Action, Canvas, Span, width_of
from gwent_cli.ui.terminal.keys import Click, Hover, Input

T = TypeVar("T")

SMALLEST: Final = (80, 24)
FRAME: Final = 1 / 32  # seconds, in motion
LEFT: Final = ("left", "h")
RIGHT: Final = ("right", "l")
UP: Final = ("up", "k")
DOWN: Final = ("down", "j")
ENTER: Final = ("enter", " ")
BACK: Final = ("escape", "backspace")
QUIT: Final = ("q", "Q")


class Binding(NamedTuple):
    """One table of these feeds both the dispatch and the footer, which leaves out those with no label."""

    keys: Sequence[str]
    action: Action
    cap: str = ""  # how the footer writes the key
    label: str = ""
    spare: int = 0  # a narrow footer drops the highest first


class AnyScreen(Protocol):
    """Our own terminal, or a guest's."""

    def canvas(self) -> Canvas: ...

    def draw(self, canvas: Canvas) -> None: ...

    def read(self, timeout: float | None) -> list[Input]: ...

    def wake(self) -> None: ...


class Page:
    done = False
    is_opaque = False  # it covers the whole window, so what lies under it need not be drawn
    overlay: "Page | None" = None  # drawn on top, and given every key until it is done

    def bindings(self) -> list[Binding]:
        """The keys that work now."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the last line, which is the footer's."""

    def update(self) -> float | None:
        """Called before each frame. Returns the seconds until the next is due, if no key comes first."""
        return self.overlay.update() if self.overlay and not self.overlay.done else None

    def press(self, key: str) -> None:
        if binding := next((binding for binding in self.bindings() if key in binding.keys), None):
            binding.action()

    def close(self) -> None:
        self.done = True

    def top(self) -> "Page":
        if self.overlay and self.overlay.done:
            self.overlay = None
        return self.overlay.top() if self.overlay else self


def soonest(*dues: float | None) -> float | None:
    """The seconds until the first of these frames, if any is due."""
    return min((due for due in dues if due is not None), default=None)


def paint(page: Page, canvas: Canvas) -> Canvas:
    if not _fits(canvas):
        _draw_too_small(canvas)
        return canvas
    top, layers = page.top(), [page]
    while overlay := layers[-1].overlay:
        layers = [overlay] if overlay.is_opaque else [*layers, overlay]
    for layer in layers:
        canvas.forget_clicks()
        layer.draw(canvas)
    _draw_footer(canvas, top.bindings())
    return canvas


def feed(page: Page, canvas: Canvas, typed: Input) -> None:
    """Hand a page a key, or the mouse on its last frame. In a window too small, only Q works."""
    if not _fits(canvas):
        if typed in QUIT:
            page.close()
    elif not isinstance(typed, Click):
        page.top().press(typed)
    elif action := canvas.action_at(*typed, hovering=isinstance(typed, Hover)):
        action()


def run_page(screen: AnyScreen, page: Page) -> None:
    """Run a page until it is done."""
    while True:
        began, due = time.monotonic(), page.update()
        if page.done:
            return
        canvas = paint(page, screen.canvas())
        screen.draw(canvas)
        for typed in screen.read(None if due is None else max(0, began + due - time.monotonic())):
            feed(page, canvas, typed)
            if type(typed) is Click or page.done:
                break  # a second click would land on a frame that is out of date


def in_background(work: Callable[[], T], when_done: Action) -> Future[T]:
    """Run the work on a daemon thread, so that quitting never waits for it."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
        when_done()

    Thread(target=run, daemon=True).start()
    return future


def _fits(canvas: Canvas) -> bool:
    return canvas.box.width >= SMALLEST[0] and canvas.box.height >= SMALLEST[1]


def _draw_too_small(canvas: Canvas) -> None:
    _, _, width, height = canvas.box
    advice = f"It is {width}×{height}; make it at least {SMALLEST[0]}×{SMALLEST[1]}, or press Q to quit."
    words = [[("The window is too small.", "accent")], [(advice, "")]]
    canvas.paragraphs(canvas.box.below(max(0, height // 2 - 2)), words, 0.5)


def _draw_footer(canvas: Canvas, bindings: list[Binding]) -> None:
    def spans(binding: Binding) -> list[Span]:
        cap = binding.cap if canvas.unicode else binding.cap.replace("⇧", "Shift+")  # ^L would mean Ctrl
        return [(f" {cap} ", "accent"), (f"{binding.label} ", "")]

    box = canvas.box.line(-1)
    canvas.fill(box, "bar")
    shown = [binding for binding in bindings if binding.label]
    while sum(width_of(spans(binding)) for binding in shown) > box.width + 1:
        shown.remove(max(shown, key=lambda binding: binding.spare))
    x = 0
    for binding in shown:
        place = canvas.write(box._replace(x=x, width=box.width + 1 - x), spans(binding))
        canvas.on_click(place, binding.action)
        x = place.right
