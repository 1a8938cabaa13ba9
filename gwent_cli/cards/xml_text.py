"""Parsing XML safely, with errors in our words."""

import codecs
import re
from pathlib import Path

from lxml import etree

from gwent_cli.errors import GwentError
from gwent_cli.files import decode

Element = etree._Element  # noqa: SLF001 - lxml's own name for it

DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
# The game's files declare UTF-16 whatever they hold, so only a code page is taken at its word.
CODE_PAGE = re.compile(
    rb"""\s*<\?xml\s[^>]*encoding\s*=\s*["'](?!utf|ucs|unicode)([\w.:-]+)""", re.IGNORECASE
)
MISMATCH = re.compile(r"mismatch: (\S+) line (\d+) and (\S+?),")
# By a word in the name of the parser's error.
CAUSES = {
    "ENTITY": "an & must be written &amp;",
    "CHARREF": "an & must be written &amp;",
    "ATTRIBUTE_REDEFINED": "an element has the same attribute twice",
    "LT_IN_ATTRIBUTE": "a value lacks its closing quotation mark, or holds a < that must be written &lt;",
    "ATTRIBUTE": 'an attribute must look like power="5", with straight quotation marks',
    "SPACE_REQUIRED": "a space or a quotation mark is missing between attributes",
    "NAME_REQUIRED": "a tag is out of place, or else a < must be written &lt;, or an & must be written &amp;",
    "GT_REQUIRED": "a tag lacks its closing >",
    "TAG_NOT_FINISHED": "the file ends before all its elements are closed",
    "COMMENT": "a comment is not closed with -->",
    "HYPHEN": "a comment may not hold --",
    "DOCUMENT_END": "something follows the outermost element. Put all the cards inside one <redxml>",
    "DOCUMENT_EMPTY": "it does not begin with an element, such as <redxml>",
    "INVALID_CHAR": "it holds a character that XML does not allow",
    "RESOURCE_LIMIT": "its elements are nested too deeply",
}


def parse_xml(data: bytes, path: Path) -> Element:
    """The root element. No entity or network address is resolved."""
    text = _decoded(data, path)
    if declaration := DECLARATION.match(text):
        text = "\n" * declaration[0].count("\n") + text[declaration.end() :]
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    before, doctype, _ = text.partition("<!DOCTYPE")
    refusal = GwentError("XML with a DOCTYPE is not accepted.", path, before.count("\n") + 1)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError:
        raise refusal if doctype else _syntax_error(parser, path) from None
    if root.getroottree().docinfo.doctype:
        raise refusal
    return root


def _decoded(data: bytes, path: Path) -> str:
    if not (declared := CODE_PAGE.match(data)):
        return decode(data, path)
    try:
        # An editor that saves the file as UTF-8 leaves its declaration as it was.
        return decode(data, path, ["utf_8", codecs.lookup(declared[1].decode()).name])
    except (LookupError, GwentError):
        cause = f"cannot be read in its declared encoding, {declared[1].decode()[:40]!r}. Save it as UTF-8."
        raise GwentError(cause, path, 1) from None


def _syntax_error(parser: etree.XMLParser, path: Path) -> GwentError:
    if not (first := next(iter(parser.error_log), None)):
        return GwentError("is empty.", path)
    if tags := MISMATCH.search(f"{first.message},"):
        cause = f"<{tags[1]}> of line {tags[2]} is still open at </{tags[3]}>"
    else:
        known = (cause for word, cause in CAUSES.items() if word in first.type_name)
        cause = next(known, "a tag or a quotation mark is out of place")
    return GwentError(f"is not well-formed XML: {cause}.", path, first.line)
