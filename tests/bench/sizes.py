"""Prints the site's download sizes, compressed as a host sends it."""

from support.building import built_site
from support.site_size import board_files, download_size, first_move_files, hosted_files


def main():
    with built_site() as site:
        parts = {
            "needed to show the board": board_files(site),
            "Pyodide": site.glob("assets/pyodide.*"),
            "standard library": site.glob("assets/*.zip"),
            "engine": site.rglob("*.whl"),
            "before the first move": first_move_files(site),
            "court figures": site.glob("assets/[JQK][CDHS]-*.svg"),
            "all languages, with rules": [*site.glob("assets/messages-*"), *site.glob("rules*")],
            "the whole hosted site": hosted_files(site),
            "lucas.html": [site / "lucas.html"],
        }
        for name, paths in parts.items():
            print(f"{name:26}{download_size(paths) / 1000:7,.0f} kB")
        print(f"{'lucas.html on disk':26}{(site / 'lucas.html').stat().st_size / 1000:7,.0f} kB")


if __name__ == "__main__":
    main()
