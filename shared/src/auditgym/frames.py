"""Messages between our own processes: a length, then that many bytes."""

from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from asyncio import StreamReader

HEADER_BYTES = 8


def framed(payload: bytes) -> tuple[bytes, bytes]:
    return len(payload).to_bytes(HEADER_BYTES), payload


def write_frame(pipe: IO[bytes], payload: bytes) -> None:
    pipe.writelines(framed(payload))
    pipe.flush()


def read_frame(pipe: IO[bytes]) -> bytes | None:
    """The next payload, or None if the other end has gone."""
    size = int.from_bytes(pipe.read(HEADER_BYTES))
    payload = pipe.read(size)
    return payload if size and len(payload) == size else None


async def receive_frame(reader: "StreamReader") -> bytes:
    """The next payload, or `EOFError` if the other end has gone."""
    return await reader.readexactly(int.from_bytes(await reader.readexactly(HEADER_BYTES)))
