import copy
import json
import pickle

import pytest

from kittycorner_engine import VARIANTS, Move
from kittycorner_engine.sgf import GameFileError, read_games, write, write_game
from kittycorner_engine.sgf.errors import MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES, MAX_SETUPS, MAX_VALUES
from tests.engine.games import random_position
from tests.engine.reference import PENTOBI_VARIANTS, reference_folder

CLEAN = "(;GM[Blokus Duo]CA[UTF-8]PB[Zoë]PW[René]\n;B[e9,e10,f10]C[Good\nstart]\n;W[j5]\n)\n"


def read(data):
    (game,) = read_games(data)
    return game


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_written_game_reads_back_with_its_missed_turns_and_names(variant):
    position = random_position(variant, seed=3, missed_turns=0.2)
    names = {seat: f"李 ]\\(;B[a1]) {seat}\\" for seat in range(len(variant.colours_by_seat))}
    game = read(write_game(variant, position.moves, names).encode())
    assert (game.variant, game.names, game.main_moves()) == (variant, names, list(position.moves))
    assert [len(step.moves) for step in game.main_line()] == list(range(len(position.moves) + 1))


@pytest.mark.parametrize(
    ("variant_id", "text"),
    [
        ("duo", "(;GM[Blokus Duo]CA[UTF-8]PW[Sam]\n;W[a1,b1]\n)\n"),
        ("classic_2", "(;GM[Blokus Two-Player]CA[UTF-8]PW[Sam]\n;2[a1,b1]\n)\n"),
        ("classic_three_colours", "(;GM[Blokus]CA[UTF-8]ABSENT[4]P2[Sam]\n;2[a1,b1]\n)\n"),
    ],
)
def test_colours_and_players_are_written_as_pentobi_expects(variant_id, text):
    assert write_game(VARIANTS[variant_id], [Move(2, ("B1", "a1"))], {1: "Sam"}) == text


def test_a_name_cannot_break_the_encoding_or_a_terminal():
    assert read(write_game(VARIANTS["duo"], [], {0: "a\x1b\nb\ud800"}).encode()).names == {0: "a  b\ufffd"}


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        CLEAN.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        CLEAN.replace("UTF-8", "ISO-8859-1").encode("utf-8"),
        CLEAN.replace("UTF-8", "macintosh").encode("mac-roman"),
        CLEAN.replace("UTF-8", "punycode").encode("utf-8"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        f"Hi (again); here is the game (;-)\n\n{CLEAN}\nBye :) (sent from my phone)",
        "Sam wrote:\n" + "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("Blokus Duo", " blokus  DUO"),
        CLEAN.replace("e9,e10,f10", " F10 , e09,E1\n0,"),
        CLEAN.replace(";B[", " ;\u00a0B [").replace("(", "( "),
        CLEAN.replace("e9,e10,f10", "e9][e10][f10"),
        CLEAN.replace(";B[", ";BLUE[").replace(";W[", ";GREEN["),
        CLEAN.replace(";B[", ";1[").replace(";W[", ";2["),
        CLEAN.replace(";W[j5]", "(;W[j5])"),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(data):
    assert write(read(data)) == CLEAN


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        # The second byte of each name's last character is a backslash, which would escape the ] after it.
        ("GB2312", "gbk", "朱镕基乗"),
        ("Shift_JIS", "cp932", "髙橋①表"),
        ("cp932", "cp932", "山﨑能"),
        ("Big5", "cp950", "許功"),
        ("EUC-KR", "cp949", "똠방각하"),
        ("ISO-8859-1", "cp1252", "Zoë’s €"),
        ("windows-1251", "cp1251", "Иван"),
        ("windows-1256", "cp1256", "ليلى"),
    ],
)
def test_a_declared_encoding_may_hold_its_windows_superset(declared, encoding, name):
    game = read(f"(;GM[Blokus Duo]CA[{declared}]PB[{name}];B[e10];W[j5])".encode(encoding))
    assert game.names == {0: name}
    assert game.main_moves() == [Move(1, ("e10",)), Move(2, ("j5",))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("comment", ["a→b °", "aB李c", "À É ÉLÈVES ÉTÉ"])
def test_unicode_is_read_as_itself_however_odd_it_looks(comment, encoding):
    assert read(f"(;GM[Blokus Duo]C[{comment}])".encode(encoding)).root.value("C") == comment


@pytest.mark.parametrize(
    ("declared", "name", "tried"), [(b"punycode", b"Zo\xeb", "punycode"), (b"", b"\x81\x8d", "cp1252")]
)
def test_bytes_in_no_known_encoding_are_refused(declared, name, tried):
    with pytest.raises(GameFileError, match=f"not text in Unicode or {tried}: save it as UTF-8"):
        read(b"(;GM[Blokus Duo]CA[%s]PB[%s];B[e10])" % (declared, name))


@pytest.mark.parametrize("margin", ["> ", ">", "> > ", ">> ", " > > > ", ">\u00a0>\u00a0", "\t> "])
@pytest.mark.parametrize("start", ["(;GM", "(\n;GM", "(\n  ;\nGM"])
def test_a_game_is_read_from_a_reply_of_any_depth(margin, start):
    lines = CLEAN.replace("(;GM", start).replace("e10,", "e10,\n").splitlines()
    quoted = "".join(f"{margin}{line}\n" for line in lines)
    assert write(read(f"Look!\n> Sam wrote:\n{quoted}> Bye\n")) == CLEAN
    # A selection often begins at the bracket.
    assert write(read(quoted.removeprefix(margin))) == CLEAN


def test_games_in_one_thread_are_quoted_to_different_depths_and_keep_their_own_marks():
    game = "(;GM[Nexos]C[Sam said:\n> go left]\n)\n"
    thread = "".join(f"{margin}{line}\n" for margin in ("", "> ", "> > ") for line in game.splitlines())
    assert [each.root.value("C") for each in read_games(thread)] == ["Sam said:\n> go left"] * 3


def test_colour_words_in_a_four_colour_game():
    game = read("(;GM[Blokus];BLUE[a20];YELLOW[t20];RED[t1];GREEN[a1])")
    assert game == read("(;GM[Blokus];1[a20];2[t20];3[t1];4[a1])")


def test_an_empty_move_is_a_missed_turn():
    game = read("(;GM[Blokus Duo];B[];W[j5];B[pass])")
    assert game.main_line()[-1].moves == (Move(2, ("j5",)),)
    assert "B[" not in write(game)


def test_variations_annotations_and_unknown_properties_survive():
    text = "(;GM[Blokus Duo]CA[UTF-8]X9[a][b\\]]\n(\n;B[e10]TE[1]\n;W[j5]\n)\n(\n;B[e10,f10]BM[2]C[\\\\]\n)\n)\n"
    game = read(text)
    assert write(game) == text
    assert game.root.properties["X9"] == ["a", "b]"]
    assert game.main_line()[-1].points(1) == 1
    assert game.replay([game.root, game.root.children[1]])[-1].points(1) == 2


def test_set_up_adds_pieces_then_removes_them_and_the_move_comes_last():
    game = read("(;GM[Blokus Duo]AB[a1,b1][n14]AW[g7]PL[W];W[h8,i8];AE[N14][h8,i8]AW[h8,i8,j8]B[c2])")
    start, before_last, last = game.main_line()
    assert (start.points(1), start.points(2), start.to_play) == (3, 1, 2)
    assert (before_last.colour_at("n14"), before_last.points(2)) == (None, 4)
    assert last.moves[-1] == Move(1, ("c2",))
    assert len(game.main_moves()) == 2


def test_without_pl_the_colour_that_is_behind_is_to_play():
    assert read("(;GM[Blokus]A1[a20]A2[t20])").main_line()[0].to_play == 3


def test_a_file_can_hold_several_games():
    games = read_games(f"{CLEAN}\nand then\n(;GM[Nexos])")
    assert [game.variant.id for game in games] == ["duo", "nexos"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no game found"),
        ("(;C[Hello])", "line 1: .* GM is missing"),
        ("\n(;GM[Chess\x1b\n])", r"line 2: unknown game 'Chess\\x1b\\n'"),
        ("(;GM[Blokus]ABSENT[2])", "line 1: .* without colour '2'"),
        ("(;GM[Blokus]\n;1[a20]\n;2[t2", "line 3: the file is cut off: a closing ] is missing"),
        ("(;GM[Blokus]\n;1[a20]\n", r"line 2: the file is cut off: a closing \) is missing"),
        ("(;GM[Blokus]\n;1[a20]\n?? ;2[t20])", r"line 3: expected a move.*found '\?\?"),
        ("(;GM[Blokus];1[a20])\n;2[t20])", "line 1: .* more moves follow"),
        ("(;GM[Blokus](;1[a20]);2[t20])", "line 1: a move follows a variation"),
        ("(;GM[Blokus](1[a20]))", "line 1: expected ';'"),
        ("(;GM[Blokus];1[a20]2[t20])", "line 1: two moves in one node"),
        ("(;GM[Blokus];1[a20]1[b20])", "line 1: two moves in one node"),
        ("(;GM[Blokus Duo]\n;3[e10])", "line 2: .* has no colour '3'"),
        ("(;GM[Blokus]ABSENT[4];4[a1])", "line 1: .* has no colour '4'"),
        ("(;GM[Blokus]\n;1[a20]\n;1[b20,c20])", r"move 2 \(line 3\): blue's 'b20,c20' is illegal: .* along a side"),
        ("(;GM[Blokus];1[a20,a20])", "move 1 .* do not form a piece"),
        ("(;GM[Blokus];1[z99])", "move 1 .* not on the board"),
        ("(;GM[Blokus]A1[a1]A2[a1])", "line 1: cannot set up yellow's 'a1': .* taken"),
        ("(;GM[Blokus]A1[a1,b1]AE[a1])", "line 1: set-up removes 'a1', but no piece is there"),
    ],
)
def test_a_bad_file_gets_one_line_with_the_place_and_the_cause(text, message):
    with pytest.raises(GameFileError, match=message) as error:
        read(text).main_line()
    assert str(error.value).isprintable()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b" " * (MAX_BYTES + 1), "too large"),
        (lambda: "(;GM[Nexos])" * (MAX_GAMES + 1), "too many games"),
        (lambda: "(;GM[Nexos]" + "(;)" * MAX_NODES + ")", "too many nodes"),
        (lambda: "(;GM[Nexos]C" + "[]" * MAX_VALUES + ")", "too many values"),
        (lambda: "(;GM[Nexos]" + "(;" * MAX_DEPTH, "too deep"),
        (lambda: "(;GM[Nexos]" + ";A1[b1]AE[b1]" * (MAX_SETUPS + 1) + ")", "too many set-up nodes"),
    ],
)
def test_limits(make, message):
    with pytest.raises(GameFileError, match=message):
        read(make()).main_line()


def test_the_deepest_tree_needs_no_recursion():
    game = read("(;GM[Nexos]" + "(;C[side])(;" * (MAX_DEPTH - 1) + ")" * MAX_DEPTH)
    assert read(write(game)) == pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game
    assert "Nexos" in repr(game)


@pytest.mark.parametrize("variant_id", PENTOBI_VARIANTS)
def test_pentobis_saved_game_has_the_moves_that_it_played(variant_id):
    folder = reference_folder() / "games"
    game = read((folder / "sgf" / f"{variant_id}.blksgf").read_bytes())
    turns = json.loads((folder / f"{variant_id}.jsonl").read_text().splitlines()[4])["moves"]
    assert game.variant.id == variant_id
    assert [",".join(move.cells) for move in game.main_line()[-1].moves] == [turn["move"] for turn in turns]


@pytest.mark.parametrize("variant_id", PENTOBI_VARIANTS)
def test_pentobis_opening_book_opens_and_survives_a_round_trip(variant_id):
    data = (reference_folder() / "books" / f"book_{variant_id}.blksgf").read_bytes()
    game = read(data)
    assert len(list(game.root.walk())) == data.count(b";")
    assert len(game.main_line()) > 1
    assert read(write(game)) == game
