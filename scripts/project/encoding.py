"""Tells whether a user's file can be read as UTF-8."""

import codecs


def is_utf8(content: bytes) -> bool:
    return content.decode(errors="replace").encode() == content


def is_utf16(content: bytes) -> bool:
    return content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
