from shudu_cluster.chunks import chunks

LINE = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"


def starts(lines: list[bytes], size: int) -> list[int]:
    cut = list(chunks(lines, size))
    assert b"".join(chunk.text for chunk in cut) == b"".join(lines)
    return [chunk.first_line for chunk in cut]


def test_lines_and_documents_are_cut_at_the_size() -> None:
    assert starts([LINE] * 7, 3) == [1, 4, 7]
    assert starts([b"0a1b2c3d4e5f " + LINE, b"\n"] * 3, 2) == [1, 3, 5]
    assert starts([b'{"version":1,"size":4,"givens":"1.....2..3.....4"}\n'] * 3, 2) == [1, 3]


def test_a_puzzle_of_several_lines_is_never_cut() -> None:
    rows = [LINE[start : start + 9] + b"\n" for start in range(0, 81, 9)]
    assert starts([*rows, b"\n", *rows], 1) == [1]
    assert starts([LINE[:72] + b"\n", LINE[72:]], 1) == [1]
    assert starts([b"[\n", *[b'"' + LINE.strip() + b'",\n'] * 3, b"]\n"], 1) == [1]


def test_no_chunk_is_left_without_a_puzzle() -> None:
    assert starts([b"quizzes\n", b"# " + LINE, LINE, LINE, b"# the end\n", b"\n"], 1) == [1, 4]


def test_a_comment_stays_with_the_puzzle_below_it() -> None:
    assert starts([b"# symbols=hex\n", LINE] * 3, 1) == [1, 3, 5]
    assert starts([LINE, b"\n", b"# symbols=hex\n", b"\n", b"# Monday\n", LINE], 1) == [1, 3]
