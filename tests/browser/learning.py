"""A child's clicks in the guided game and the activities."""

from playwright.async_api import expect

from tests.browser.tab import Tab
from tests.learning.solutions import solution_to


def coach(tab: Tab):
    return tab.page.locator(".coach")


async def be_shown_every_step(tab: Tab):
    """Plays the guided game from wherever it stands, with Show me and Place."""
    bench, steps_done = tab.page.locator(".guide"), tab.page.locator('.coach-steps [data-done="true"]')
    while (step := await bench.get_attribute("data-step")) != "finished":
        done = await steps_done.count()
        await tab.button("Show me").click()
        await tab.button("Place").click()
        if step == "refused":
            await tab.button("Got it").click()
        await expect(steps_done).to_have_count(done + 1)
    await expect(coach(tab)).to_contain_text("You're ready to play!")


async def draw(tab: Tab, cells):
    for cell in cells:
        await tab.button(cell).click()
    await tab.page.get_by_role("button", name="Add it").click()


async def find_every_shape(tab: Tab, activity: str):
    for number, cells in enumerate(solution_to(activity).shapes, start=1):
        await draw(tab, cells)
        await expect(tab.page.locator(".found .piece-picture")).to_have_count(number)
