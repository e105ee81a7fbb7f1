"""Prints Lighthouse's mobile scores, and each failed accessibility or best-practices audit.

The performance score varies with the machine's speed, so this reports the median run.
"""

import json
import os
import shutil
import subprocess

from hosting import serve_like_pages

from support.building import built_site
from support.chromium import find_chromium

LIGHTHOUSE = "lighthouse@12.8.2"
RUNS = 5
MUST_BE_PERFECT = ("accessibility", "best-practices")


def audit(url):
    flags = ["--headless", "--disable-background-networking", "--disable-component-update"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    options = ["--quiet", "--output=json", "--no-enable-error-reporting"]
    command = [shutil.which("npx"), "--yes", LIGHTHOUSE, url, *options]
    environment = os.environ | {"CHROME_PATH": find_chromium() or ""}
    output = subprocess.check_output(
        [*command, f"--chrome-flags={' '.join(flags)}"], env=environment
    )
    return json.loads(output)


def performance(result):
    return round(100 * result["categories"]["performance"]["score"])


def main():
    with built_site() as site, serve_like_pages(site) as host:
        results = sorted((audit(host.url) for _ in range(RUNS)), key=performance)
    print("performance in each run:", *map(performance, results))
    result = results[RUNS // 2]
    for name, category in result["categories"].items():
        print(f"{name:16}{round(100 * category['score'])}")
        for reference in category["auditRefs"] if name in MUST_BE_PERFECT else []:
            found = result["audits"][reference["id"]]
            if found["score"] not in (None, 1):
                print(f"  {found['title']}: {found.get('details', {}).get('items')}")


if __name__ == "__main__":
    main()
