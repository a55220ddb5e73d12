"""A question's text as HTML or as plain text. Anything that is not markup stays text.

The markup: blank lines between paragraphs, "- " and "1. " lists, **bold**, *italic*, `code`, fenced
code, $formulas$, and cards as [[A♠ 10]] or, with a caption, [[You: A♠ 10]].
"""

import re
from html import escape

from holecard.art.cards import card_row
from holecard.engine.cards import cards
from holecard.exercises.formula import formula

_FENCE = re.compile(r"^```\w*\n(.*?)\n?^```$", re.DOTALL | re.MULTILINE)
_INLINE = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|\[\[(?:(?P<caption>[^\[\]:]+):)?(?P<cards>[^\[\]]+)\]\]"
    r"|\$(?P<formula>[^$\s](?:[^$]*[^$\s])?)\$(?!\d)"
    r"|\*\*(?P<b>.+?)\*\*"
    r"|(?<![\w*])\*(?P<i>[^*\s](?:[^*]*[^*\s])?)\*(?![\w*])"
)
_LISTS = {"ul": re.compile(r"^- ", re.MULTILINE), "ol": re.compile(r"^\d+\. ", re.MULTILINE)}


def to_html(text: str) -> str:
    """Paragraphs, lists and code blocks."""
    html = []
    for place, part in enumerate(_FENCE.split(text)):
        if place % 2:
            html.append(f"<pre><code>{escape(part)}</code></pre>")
        else:
            html += [_block(block.strip()) for block in part.split("\n\n") if block.strip()]
    return "".join(html)


def to_text(text: str) -> str:
    """The same words for a terminal, a repr or a spreadsheet."""
    parts = enumerate(_FENCE.split(text))
    return "".join(part if place % 2 else inline(part, html=False) for place, part in parts)


def inline(text: str, html: bool = True) -> str:
    """Text within one paragraph."""
    plain = escape if html else str
    pieces, end = [], 0
    for match in _INLINE.finditer(text):
        pieces += [plain(text[end : match.start()]), _span(match, html)]
        end = match.end()
    return "".join([*pieces, plain(text[end:])])


def _block(block: str) -> str:
    for tag, marker in _LISTS.items():
        if marker.match(block):
            items = (f'<li style="margin:4px 0">{inline(x)}</li>' for x in marker.split(block)[1:])
            return f'<{tag} style="margin:6px 0">{"".join(items)}</{tag}>'
    return f'<div style="margin:6px 0">{inline(block)}</div>'


def _span(match: re.Match[str], html: bool) -> str:
    tag = match.lastgroup or ""
    if tag == "cards":
        return _cards(match["cards"], (match["caption"] or "").strip(), html)
    if tag == "formula":
        return formula(match[tag], html)
    if tag == "code":
        return f"<code>{escape(match[tag])}</code>" if html else match[tag]
    return f"<{tag}>{inline(match[tag])}</{tag}>" if html else inline(match[tag], html=False)


def _cards(typed: str, caption: str, html: bool) -> str:
    labels = [word if word == "?" else " ".join(map(str, cards(word))) for word in typed.split()]
    if not html:
        return f"[{caption}{': ' * bool(caption)}{' '.join(labels)}]"
    above = f'<div style="font-size:90%">{escape(caption)}</div>' if caption else ""
    style = "display:inline-block;vertical-align:bottom;margin-right:24px"
    return f'<div style="{style}">{above}{card_row(" ".join(labels).split())}</div>'
