"""Packs what node/raster.js wrote as PNG files. The pinned zlib always gives the same bytes."""

import struct
import zlib
from pathlib import Path

COLOURS = 256
WITH_PALETTE = 3


def main() -> None:
    for path in Path().glob("*.raster"):
        Path("out", f"{path.stem}.png").write_bytes(_png(path.read_bytes()))


def _png(raster: bytes) -> bytes:
    width, height = struct.unpack_from(">II", raster)
    palette, pixels = raster[8 : 8 + 4 * COLOURS], raster[8 + 4 * COLOURS :]
    rows = b"".join(b"\0" + pixels[top : top + width] for top in range(0, len(pixels), width))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, WITH_PALETTE, 0, 0, 0),
        b"PLTE": b"".join(palette[start : start + 3] for start in range(0, len(palette), 4)),
        b"tRNS": palette[3::4].rstrip(b"\xff"),
        b"IDAT": zlib.compress(rows, 9),
    }
    written = [_chunk(kind, data) for kind, data in chunks.items() if data]
    return b"".join([b"\x89PNG\r\n\x1a\n", *written, _chunk(b"IEND", b"")])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
