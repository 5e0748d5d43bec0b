"""The game editor."""

import re

from playwright.async_api import expect

from kittycorner_engine.sgf import read_games
from tests.browser.languages import assert_usable_by_all
from tests.browser.school import embedded_only
from tests.browser.tab import Tab

pytestmark = embedded_only

GAME = "(;GM[Blokus Duo]PB[Zoë]XY[kept];B[e10]C[<img src=x> tiny];W[j5];B[f9,g9])".encode("latin-1")


async def pick(tab: Tab, name: str, data: bytes):
    async with tab.page.expect_file_chooser() as chooser:
        await tab.button("Choose a file").click()
    await (await chooser.value).set_files({"name": name, "mimeType": "text/plain", "buffer": data})


async def paste(tab: Tab, text: str):
    await tab.page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


async def download(tab: Tab, button: str) -> bytes:
    async with tab.page.expect_download() as saving:
        await tab.button(button).click()
    return (await (await saving.value).path()).read_bytes()


async def test_a_game_is_edited_saved_and_opened_again_with_its_variations(school):
    tab = await school.tab()
    page, nodes, comment = tab.page, tab.page.get_by_role("treeitem"), tab.page.get_by_label("Comment", exact=True)
    await page.goto("/study")
    await pick(tab, "club.blksgf", GAME)
    await expect(page.get_by_label("Name of Purple")).to_have_value("Zoë")
    for key, pieces in [("End", 3), ("Home", 0), ("ArrowRight", 1)]:
        await page.keyboard.press(key)
        await expect(tab.played).to_have_count(pieces)
    await expect(comment).to_have_value("<img src=x> tiny")

    await tab.place("X", "b2")
    await expect(tab.advice).to_contain_text("has to cover your dashed circle")
    await tab.click("j5")
    await expect(page.locator(".study-caption")).to_contain_text("Move 2: Orange · variation 2 of 2")
    await comment.fill("أكبر [much]")
    await tab.button("Very good").click()
    await tab.button("Make main").click()
    await page.get_by_label("Name of Orange").fill("Sam")
    await nodes.last.click()
    await tab.button("Delete").click()
    await expect(nodes).to_have_count(4)
    await page.keyboard.press("Control+z")

    await page.reload()
    await expect(nodes).to_have_count(5)
    await expect(tab.played).to_have_count(3)
    await paste(tab, "(;GM[Blokus Duo]\n;B[a1])")
    await expect(page.get_by_role("alert")).to_contain_text("Move 1, on line 2, isn't allowed. Your first piece")
    await expect(page.get_by_role("alert")).to_contain_text("move 1 (line 2): purple's 'a1' is illegal")
    await expect(nodes).to_have_count(5)
    await assert_usable_by_all(page)

    saved = await download(tab, "Save")
    assert read_games(saved) == read_games(
        "(;GM[Blokus Duo]PB[Zoë]PW[Sam]XY[kept];B[e10]C[<img src=x> tiny]"
        r"(;W[j4,i5,j5,k5,j6]C[أكبر [much\]]TE[2])(;W[j5];B[f9,g9]))"
    )
    await expect(page.get_by_text("Not saved")).to_be_hidden()
    assert (await download(tab, "Picture")).startswith(b"\x89PNG")

    await tab.button("Games").click()
    await pick(tab, "two.blksgf", b"(;GM[Nexos])" + saved)
    await page.get_by_role("button", name="Zoë · Sam · 2 moves").click()
    await nodes.filter(has_text="!!").click()
    await expect(comment).to_have_value("أكبر [much]")
    await expect(tab.board.locator(".last-move")).to_be_visible()

    await page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    await comment.fill("Nowhere to keep this")
    await expect(page.get_by_role("alert")).to_contain_text("can't keep your changes")
    await paste(tab, "(;GM[Nexos])")
    await page.get_by_role("alertdialog").get_by_role("button", name="Cancel").click()
    await expect(comment).to_have_value("Nowhere to keep this")


async def test_a_played_game_is_analysed_and_a_set_up_position_is_played_on(school):
    tab = await school.tab()
    page = tab.page
    await page.goto("/practice")
    async with page.expect_response(lambda answer: answer.status == 201) as answer:
        await tab.place("1", "e10")
    await expect(tab.played).to_have_count(2)
    await page.goto(f"/study/{(await (await answer.value).json())['table']['id']}#analysis")
    await expect(page.get_by_text("The analysis is finished.")).to_be_visible(timeout=120_000)
    await page.locator('.graph-point[data-move="1"]').click()
    await expect(tab.played).to_have_count(1)
    better = await page.locator(".better-move").get_attribute("data-cells")
    assert len(better.split(",")) == 5
    await assert_usable_by_all(page)
    await tab.button("Add it as a variation").click()
    await expect(tab.played).to_have_attribute("data-cells", better)
    await expect(page.get_by_role("treeitem")).to_have_count(4)

    await page.get_by_role("radio", name="Set up").click()
    await tab.click("e10")
    await expect(tab.played).to_have_count(0)
    await tab.place("1", "a1")
    await expect(tab.played).to_have_attribute("data-cells", "a1")
    await page.get_by_role("group", name="Who plays next").get_by_label("Purple").click()
    await page.get_by_role("radio", name="Play on").click()
    await expect(page.get_by_text("Play Purple from this position")).to_be_visible()
    await tab.button("Play from here").click()
    await expect(page).to_have_url(re.compile("/play/"))
    await expect(tab.played).to_have_attribute("data-cells", "a1")


async def test_a_second_tab_asks_before_it_removes_edits_and_the_first_is_told(school):
    first = await school.tab()
    second = Tab(await first.page.context.new_page())
    await first.page.goto("/study")
    await pick(first, "final.blksgf", b"(;GM[Blokus Duo]PW[Sam]RE[W+R]DT[2026-03-01];B[j5,k5];W[e10])")
    await expect(first.page.locator(".study-result")).to_have_text("Sam won: Purple resigned.Mar 1, 2026")
    await second.page.goto("/study")
    remove = second.page.get_by_role("button", name="Remove")
    question = second.page.get_by_role("alertdialog")
    await expect(remove).to_be_visible()

    await first.page.get_by_label("Comment", exact=True).fill("An hour's work")
    await expect(second.page.get_by_text("Not saved")).to_be_visible()
    await remove.click()
    await question.get_by_role("button", name="Cancel").click()
    await remove.click()
    await question.get_by_role("button", name="Lose them").click()
    await expect(remove).to_have_count(0)

    await expect(first.page.get_by_role("alert")).to_contain_text("Another tab removed this game")
    (saved,) = read_games(await download(first, "Save"))
    assert [saved.root.value(name) for name in ("RE", "DT", "C")] == ["W+R", "2026-03-01", "An hour's work"]


async def test_a_class_game_opens_without_the_names_of_those_who_played_it(school):
    classroom, tab = await school.duo()
    await tab.may_place()
    await classroom.end()
    await tab.page.goto(f"/study/{classroom.code}-1-1")
    for colour in ("Purple", "Orange"):
        await expect(tab.page.get_by_label(f"Name of {colour}")).to_have_value("")
