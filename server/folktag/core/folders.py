"""Which folder names are the person's own."""

from collections.abc import Iterable

from folktag.core.bookmark import Folder

_BROWSER_ROOTS = frozenset(
    name.strip()
    for name in """
    bookmarks, bookmarks bar, bookmark bar, bookmarksbar, bookmarks toolbar, bookmarks menu,
    bookmarksmenu, other bookmarks, mobile bookmarks, unsorted bookmarks, unfiled bookmarks,
    favorites, favourites, favorites bar, favourites bar, other favorites, other favourites,
    mobile favorites, reading list, com.apple.readinglist, tab group favorites, speed dial,
    toolbar, menu, unfiled, unsorted, unlabeled, trash, imported, imported bookmarks,
    lesezeichen, lesezeichenleiste, lesezeichen-symbolleiste, lesezeichen-menü, favoriten,
    weitere lesezeichen, mobile lesezeichen, favoritenleiste,
    favoris, barre de favoris, barre des favoris, autres favoris, barre personnelle,
    menu des marque-pages, autres marque-pages, marque-pages mobiles, favoris sur mobile,
    marcadores, barra de marcadores, otros marcadores, menú marcadores, marcadores del móvil,
    favoritos, barra de favoritos, outros favoritos, otros favoritos,
    preferiti, barra dei preferiti, altri preferiti, barra dei segnalibri, altri segnalibri,
    bladwijzerbalk, bladwijzerwerkbalk, andere bladwijzers, pasek zakładek, inne zakładki,
    панель закладок, другие закладки, меню закладок, ブックマーク バー, ブックマークツールバー,
    その他のブックマーク, 他のブックマーク, 书签栏, 书签工具栏, 其他书签, 收藏夹栏, 書籤列,
    其他書籤, 북마크바, 기타 북마크
    """.split(",")
)


def own_names(folder: Folder) -> Folder:
    """The folder's names without those that a browser made, such as "Bookmarks bar"."""
    for depth, name in enumerate(folder):
        folded = name.casefold()
        if folded not in _BROWSER_ROOTS and not folded.startswith("imported from "):
            return folder[depth:]
    return ()


def folder_tags(folders: Iterable[Folder]) -> list[str]:
    """The tags that folders turn into."""
    return [name for folder in folders for name in own_names(folder)]
