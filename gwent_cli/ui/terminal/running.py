"""Running a page on a screen: its frames with their footer, and its keys and clicks."""

import time
from functools import partial
from typing import Protocol

from gwent_cli.grammar import sentence
from gwent_cli.ui.terminal.canvas import Canvas, Span, width_of
from gwent_cli.ui.terminal.dialogs import keys_page
from gwent_cli.ui.terminal.keys import Click, Hover, Input
from gwent_cli.ui.terminal.page import HELP, QUIT, SMALLEST, Binding, Page


class AnyScreen(Protocol):
    """Our own terminal, or a guest's."""

    def canvas(self) -> Canvas: ...

    def draw(self, canvas: Canvas) -> None: ...

    def read(self, timeout: float | None) -> list[Input]: ...

    def wake(self) -> None: ...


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
    _draw_footer(canvas, [*top.bindings(), *_added_help(top)])
    return canvas


def feed(page: Page, canvas: Canvas, typed: Input) -> None:
    """Hand a page a key, or the mouse on its last frame. In a window too small, only Q works."""
    if not _fits(canvas):
        if typed in QUIT:
            page.close()
    elif not isinstance(typed, Click):
        _press(page.top(), typed)
    elif action := canvas.action_at(*typed, hovering=isinstance(typed, Hover)):
        action()


def run_page(screen: AnyScreen, page: Page) -> None:
    """Run a page until it is done."""
    waiting: list[Input] = []
    while True:
        began, due = time.monotonic(), page.update()
        if page.done:
            return
        canvas = paint(page, screen.canvas())
        screen.draw(canvas)
        waiting = waiting or screen.read(None if due is None else max(0, began + due - time.monotonic()))
        while waiting and not page.done:
            feed(page, canvas, typed := waiting.pop(0))
            if type(typed) is Click:  # another would land on a frame that is out of date
                waiting = [key for key in waiting if not isinstance(key, Click)]
                break


def _press(page: Page, key: str) -> None:
    if key in HELP and _added_help(page):
        _show_keys(page)
    else:
        page.press(key)


def _added_help(page: Page) -> list[Binding]:
    if not page.has_help or any(binding.keys == HELP for binding in page.bindings()):
        return []
    return [Binding(HELP, partial(_show_keys, page), "?", "help")]


def _show_keys(page: Page) -> None:
    """With those that a narrow footer has no room for."""
    listed = [one for one in page.bindings() if one.label or one.meaning]
    page.show(keys_page({one.cap: one.meaning or f"{sentence(one.label)}." for one in listed}))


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
