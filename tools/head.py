"""The parts of the page that start Tussle: all of <head>, the Python script, and what shows when neither runs."""

import json
from html import escape

TITLE = "Tussle: settle an opposed roll"
DESCRIPTION = "Enter the scores, pick a rule, roll, and see who won and why."
PICTURE_SIZE = 1200, 630
THEME_COLOUR = "#14312d"
# With the last, Android's keyboard shrinks the page rather than cover it.
VIEWPORT = "width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"

NO_JAVASCRIPT = "Tussle needs JavaScript, which is switched off in this browser."


def page_parts(
    inline: str, failures: object, files: dict[str, str], downloads: object, site_url: str
) -> dict[str, str]:
    """Markup by the name of its <!--build:name--> place in index.html. `files` gives paths by their plain names.

    `failures` are the inline script's words, by language. `downloads` is for static/js/files.js.
    """
    config = escape(json.dumps({"interpreter": files["interpreter.js"]}))
    return {
        "head": head(inline, failures, files, downloads) + link_preview(files["preview.jpg"], site_url),
        "logo": f'<img src="{files["icon.svg"]}" alt="" width="30" height="30">',
        "failure": f"<noscript>{NO_JAVASCRIPT}</noscript>",
        "python": f'<script type="py" async="false" config="{config}">import pyapp.main</script>',
    }


def head(inline: str, failures: object, files: dict[str, str], downloads: object) -> str:
    return (
        '<meta charset="utf-8">'
        f'<meta name="viewport" content="{VIEWPORT}">'
        f"<title>{TITLE}</title>"
        f'<meta name="description" content="{DESCRIPTION}">'
        f'<meta name="theme-color" content="{THEME_COLOUR}">'
        f'<meta name="tussle-failures" content="{escape(json.dumps(failures, ensure_ascii=False))}">'
        f'<meta name="tussle-files" content="{escape(json.dumps(downloads))}">'
        f"<script>{inline}</script>"
        # The script goes first, or it would wait for the stylesheet before it starts the downloads.
        f'<script src="{files["boot.js"]}" data-vital></script>'
        f'<link rel="stylesheet" href="{files["style.css"]}" data-vital>'
        f'<link rel="icon" href="{files["icon.svg"]}" type="image/svg+xml">'
        f'<link rel="apple-touch-icon" href="{files["apple-touch-icon.png"]}">'
        '<link rel="manifest" href="manifest.json">'
        f'<link rel="license" href="{files["notices.txt"]}">'
    )


def link_preview(picture: str, site_url: str) -> str:
    """Open Graph wants the picture's full address. There is no og:url, since a chat would link to that instead."""
    tags = {
        "type": "website",
        "site_name": "Tussle",
        "title": TITLE,
        "description": DESCRIPTION,
        "image": f"{site_url.rstrip('/')}/{picture}" if site_url else picture,
        "image:width": PICTURE_SIZE[0],
        "image:height": PICTURE_SIZE[1],
        "image:alt": "Two twenty-sided dice beside the name Tussle",
    }
    graph = "".join(f'<meta property="og:{name}" content="{escape(str(value))}">' for name, value in tags.items())
    return f'{graph}<meta name="twitter:card" content="summary_large_image">'
