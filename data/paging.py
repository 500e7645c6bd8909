"""Pages of a long list."""

PAGE_SIZE = 10


def clamp_page(number: int, total: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, counted from 0, and how many there are: at least one."""
    pages = max(1, -(-total // size))
    return min(max(number, 0), pages - 1), pages
