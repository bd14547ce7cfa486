"""The languages, their sentences, and texts that hold their own translations."""

from mazehall.language.catalogues import catalogue, languages, plural_form, translate, translations
from mazehall.language.text import CARD_LANGUAGES, Text, in_language

__all__ = [
    "CARD_LANGUAGES",
    "Text",
    "catalogue",
    "in_language",
    "languages",
    "plural_form",
    "translate",
    "translations",
]
