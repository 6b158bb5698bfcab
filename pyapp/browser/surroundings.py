"""Where the page is running, for the few things that a browser claims to do and does not."""

from typing import NamedTuple

# Android's web view, and the apps that pass theirs off as Safari or Chrome.
_APP_MARKS = ("; wv)", "FBAN/", "FB_IAB/", "MetaIAB", "Instagram", "Snapchat", "musical_ly", "WAiOS/", "WA4A/")


class Surroundings(NamedTuple):
    user_agent: str
    touch_points: int = 0
    standalone: bool = False  # Safari's word for an app on the home screen, or in a Mac's Dock
    in_telegram: bool = False  # whose user agent is Safari's own

    @property
    def is_ios(self) -> bool:
        """An iPad calls itself a Mac."""
        return "like Mac OS X" in self.user_agent or ("Macintosh" in self.user_agent and self.touch_points > 1)

    @property
    def is_ios_home_screen(self) -> bool:
        return self.is_ios and self.standalone

    @property
    def is_inside_an_app(self) -> bool:
        """In the browser of a chat or the like, which has a storage of its own."""
        is_bare_web_view = self.is_ios and not self.standalone and "Safari/" not in self.user_agent
        return is_bare_web_view or self.in_telegram or any(mark in self.user_agent for mark in _APP_MARKS)

    @property
    def has_idle_wake_lock(self) -> bool:
        """Before iOS 18.4, an app on the home screen is granted one that does nothing (WebKit bug 254545)."""
        return self.is_ios_home_screen and () < self._ios_version() < (18, 4)

    def _ios_version(self) -> tuple[int, ...]:
        """Safari's version is that of iOS, and an iPad gives no other. Empty if there is none."""
        for label, dot in (("Version/", "."), ("iPhone OS ", "_"), ("CPU OS ", "_")):
            numbers = self.user_agent.partition(label)[2].partition(" ")[0].split(dot)
            if all(number.isdecimal() for number in numbers):
                return tuple(map(int, numbers))
        return ()
