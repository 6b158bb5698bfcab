"""Long changes to storage, such as an import or Clear all."""

from collections.abc import Callable

from pyapp.core.work import Work
from pyapp.ui.shell import jobs, notices
from pyapp.ui.shell.app import App

_under_way: set[str] = set()


def run[T](app: App, name: str, work: Work[T], done: Callable[[T], object], meanwhile: str) -> None:
    """Unless one of that name is under way. The page is told of the change even if it stops halfway."""

    def telling() -> Work[T]:
        try:
            return (yield from work)
        finally:
            _under_way.discard(name)
            notices.dismiss()
            app.storage_changed()

    if name not in _under_way:
        _under_way.add(name)
        if not jobs.run(name, telling(), done):
            notices.say(meanwhile, stays=True)


def is_under_way() -> bool:
    return bool(_under_way)
