"""Quick play with a friend, and Giant."""

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import PHONE, PROJECTOR, embedded_only

pytestmark = embedded_only

LONGEST_TEAM = "Magnificent Meerkats"
CUT = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent)"


def seat(page, colour: str):
    return page.locator(f'.lineup-seat[data-colour="{colour}"]')


async def test_a_friend_joins_by_link_and_stays_for_a_rematch(school):
    host, friend = await school.tab(), await school.tab(PHONE)
    requested = []
    friend.page.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    await host.page.goto("/")
    await host.page.get_by_role("link", name="Quick play").click()
    await seat(host.page, "orange").get_by_label("Friend by link").check()
    await assert_accessible(host.page)
    await host.button("Start the game").click()
    await host.button("Copy").click()
    await expect(host.page.get_by_text("Copied!")).to_be_visible()
    await assert_accessible(host.page)
    link = await host.page.get_by_label("Link for Orange", exact=True).input_value()

    await friend.page.goto(link)
    await friend.button("Join the game").click()
    await host.place("1", "e10")
    await expect(friend.banner).to_contain_text("Your turn!")
    await expect(host.button("Undo")).to_have_count(0)
    assert not [url for url in requested if link.partition("#")[2] in url]

    await host.page.get_by_role("link", name="New game").click()
    await host.page.locator(".unfinished-game").click()
    await expect(host.played).to_have_count(1)
    await host.button("Resign").click()
    await host.page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    await expect(friend.page.get_by_role("heading", name="You won!")).to_be_visible()
    await expect(friend.page.get_by_text("Purple resigned.")).to_be_visible()

    await friend.button("Rematch").click()
    await expect(host.page.get_by_text("Your friend wants a rematch!")).to_be_visible()
    await friend.page.goto("/play")
    await expect(friend.page.locator(".unfinished-game")).to_contain_text("You asked for a rematch")
    await host.button("Rematch").click()
    await expect(host.played).to_have_count(0)
    await friend.page.get_by_role("button", name="Your rematch has started!").click()
    await expect(friend.banner).to_contain_text("Your turn!")
    await expect(friend.played).to_have_count(0)


async def test_teams_take_turns_at_a_giant_board(school):
    wall = await school.tab(PROJECTOR)
    sent = []
    wall.page.on("request", lambda request: sent.append(request.post_data or ""))
    await wall.page.goto("/giant")
    await wall.page.get_by_label("Name for Blue").fill("Owls")
    await wall.button("Start the game").click()
    await expect(wall.banner).to_contain_text("Your turn, Owls!")
    board = await wall.board.bounding_box()
    assert min(board["width"], board["height"]) > 0.9 * PROJECTOR["viewport"]["height"]
    await expect(wall.button("Place")).to_be_in_viewport(ratio=1)

    await wall.place("1", "a20")
    await expect(wall.banner).to_contain_text("Your turn, Yellow!")
    await wall.place("1", "t20")
    await expect(wall.banner).to_contain_text("Your turn, Red!")
    await wall.button("Undo").click()
    await expect(wall.played).to_have_count(1)

    await wall.button("Leave").click()
    await wall.page.get_by_label("Name for Blue").fill(LONGEST_TEAM)
    await wall.button("Start the game").click()
    await expect(wall.banner).to_contain_text(LONGEST_TEAM)
    for width, height in ((1024, 768), (1366, 768), (1920, 1080)):
        await wall.page.set_viewport_size({"width": width, "height": height})
        assert await wall.page.locator(".turn-banner, .turn-words h2, .seat, .seat-name").evaluate_all(CUT) == []
    await wall.button("Leave").click()
    await wall.page.get_by_role("button", name="Owls").click()
    await wall.page.reload()
    await expect(wall.banner).to_contain_text("Your turn, Yellow!")
    await assert_accessible(wall.page)

    await wall.button("End now").click()
    await wall.page.get_by_role("alertdialog").get_by_role("button", name="End now").click()
    await expect(wall.page.get_by_role("heading", name="Owls won!")).to_be_visible()
    assert "Owls" not in "".join(sent)
