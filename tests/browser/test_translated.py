"""A page that the browser translates stays live, and leaves alone only names, codes and numbers."""

import re

from playwright.async_api import Page, expect

from tests.browser.school import embedded_only

pytestmark = embedded_only

# As Chrome does, it joins neighbouring text nodes, swaps each for two <font>s, and keeps doing so to new text.
# Its translation is the same words, so that a test can read them.
TRANSLATOR = """
const textNodes = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter(node => node.data.trim() && !node.parentElement.closest("svg, noscript, textarea"));
};
const isTranslated = node => node.parentElement.matches(".translated");
window.texts = translated => textNodes().filter(node => isTranslated(node) === translated).map(node => node.data);
new MutationObserver(() => {
    if (!document.body) return;
    document.body.normalize();
    for (const node of textNodes().filter(node => node.parentElement.translate && !isTranslated(node))) {
        const outer = document.createElement("font"), inner = outer.appendChild(document.createElement("font"));
        inner.className = "translated";
        inner.textContent = node.data;
        node.replaceWith(outer);
    }
}).observe(document, { subtree: true, childList: true, characterData: true });
"""
NAMES = ("Hope", "Rose")


async def assert_only_these_are_exempt(page: Page, *exempt: str):
    translated, left_alone = await page.evaluate("[texts(true), texts(false)]")
    assert translated
    assert not set(translated) & set(exempt)
    # A single letter is a key's name.
    assert {text for text in left_alone if re.search(r"[^\W\d]{2}", text)} <= set(exempt)


async def test_a_lesson_goes_on_under_translation(school):
    classroom = await school.classroom(table_size=2, turn_seconds=60)
    hope, _ = await classroom.join(*NAMES)
    teacher, child = await school.projector(classroom), await school.tab()
    for page in (teacher, child.page):
        await page.add_init_script(TRANSLATOR)
    await teacher.reload()
    await expect(teacher.get_by_text("Rose").first).to_be_visible()
    exempt = (*NAMES, classroom.code, school.url.removeprefix("http://"))
    await assert_only_these_are_exempt(teacher, *exempt)

    await classroom.start()
    await child.return_to(classroom, hope)
    await expect(child.banner.locator("h2 .translated")).to_have_text("Your turn!")
    clock = child.page.get_by_role("timer")
    await expect(clock).not_to_have_text(await clock.inner_text())
    await child.place("I3", "e10")
    await expect(child.banner.locator("h2")).to_have_text("Rose's turn")
    await expect(child.page.locator(".seat-points").first).to_contain_text("3")
    await classroom.play(await classroom.table(), ["j5"])
    await expect(child.banner.locator("h2")).to_have_text("Your turn!")
    await expect(child.banner.locator("p")).to_contain_text("Orange, 1 square")
    await expect(teacher.locator(".played")).to_have_count(2)
    for page in (teacher, child.page):
        await assert_only_these_are_exempt(page, *exempt)

    await classroom.end()
    for page in (teacher, child.page):
        await expect(page.locator(".podium").first).to_contain_text("3 points")
        await assert_only_these_are_exempt(page, *exempt)
