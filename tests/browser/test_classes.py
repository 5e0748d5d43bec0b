"""A class in the browser: its list, its cards, getting in with one, and its teachers."""

import json
import re

from playwright.async_api import expect

from tests.browser import axe
from tests.browser.classroom import NAMES
from tests.browser.school import PHONE, embedded_only
from tests.browser.tab import Tab
from tests.browser.teaching import button, press_and_answer, scrolls
from tests.classes.school_class import SchoolClass
from tests.integration.classroom import succeeded

pytestmark = embedded_only

TABS = {"pupils": ".class-pupils", "cards": ".pupil-card", "settings": ".class-teachers"}


async def teachers_page(school, *groups, **options):
    held = [{"code": group.code, "token": group.teacher.token, "openedAt": 0, "closed": False} for group in groups]
    stored = {"origin": school.url, "localStorage": [{"name": "kittycorner.v1.rooms", "value": json.dumps(held)}]}
    return (await school.tab(storage_state={"origins": [stored]}, **options)).page


async def type_card(tab, card, own_device=False):
    await tab.page.goto("/")
    await tab.page.get_by_label("Room code or card").fill(card.lower())
    await tab.page.get_by_label("This is my device").set_checked(own_device)
    await axe.assert_accessible(tab.page)
    await tab.button("Join").click()


def heading(page, name):
    return page.get_by_role("heading", name=name)


async def test_a_teacher_makes_a_class_from_a_list_and_prints_its_cards(school):
    page = (await school.tab()).page
    await page.goto("/teach")
    await page.get_by_label("Name of the class").fill("7B maths")
    await axe.assert_accessible(page)
    await page.keyboard.press("Enter")
    await page.get_by_label("Paste the names").fill("Ada Lovelace\n12345\nBen Okri")
    await button(page, "Read the list").click()
    await expect(page.get_by_role("alert")).to_have_text("Line 2: There is no first name here.")
    await axe.assert_accessible(page)

    rows = "".join(f"{name}son;{name}\n" for name in NAMES[:-1]) + "Samuels;Sam\n"
    file = {"name": "7B.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    await page.get_by_label("Choose a CSV or Excel file").set_input_files(file)
    await page.get_by_role("button", name="Column 2 Ada, Ben").click()
    await expect(page.get_by_text("Two look alike")).to_have_count(2)
    await axe.assert_accessible(page)
    await page.get_by_label("Name 30, listed as Sam S").fill("Sammy")
    await button(page, "Add 30 pupils").click()
    await expect(button(page, "Sammy")).to_be_visible()
    await axe.assert_accessible(page)

    await page.get_by_role("link", name="Print their cards").click()
    await expect(page.locator(".pupil-card")).to_have_count(30)
    await axe.assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", await page.pdf(format=paper))) == 4

    await page.get_by_role("link", name="Pupils").click()
    await button(page, "Add pupils").click()
    await page.get_by_label("Paste the names").fill("Ada Byron\nAda Lovelace\nBen Okri\nZed Shaw")
    await button(page, "Read the list").click()
    await page.get_by_label("Who is Ada L?").select_option(label="The Ada who is in the class")
    await expect(page.get_by_label("listed as Ada B")).to_have_value("Ada B")
    await axe.assert_accessible(page)
    await button(page, "Add 2 pupils").click()
    await expect(page.locator(".class-pupils li").filter(has_text="Ada")).to_have_text(["Ada B", "Ada L"])


async def test_a_lesson_starts_in_three_clicks_and_signs_shared_devices_out_as_it_ends(school):
    group = await SchoolClass.open(school.http, "Ada", "Ben", "Cy", "Di")
    last_week = await group.lesson(table_size=2, game="trigon")
    succeeded(await last_week.teacher.send("DELETE", last_week.path))
    ada, ben, cy = await school.tab(), await school.tab(PHONE), await school.tab()
    await type_card(ben, group.pupils["Ben"]["card"], own_device=True)
    await expect(heading(ben.page, "Hello, Ben!")).to_be_visible()
    await axe.assert_accessible(ben.page)

    teacher = await teachers_page(school, group)
    await teacher.goto("/")
    await teacher.get_by_role("link", name="I'm a teacher").click()
    await expect(button(teacher, "Start a lesson")).to_be_visible()
    await axe.assert_accessible(teacher)
    await button(teacher, "Start a lesson").click()
    await expect(heading(ben.page, "You're in, Ben!")).to_be_visible()
    await ada.page.goto(f"/card#{group.pupils['Ada']['card']}")
    await expect(heading(ada.page, "You're in, Ada!")).to_be_visible()

    code = (await group.view())["under_way"]["code"]
    await cy.page.goto("/")
    await cy.fill_in(code, "cy")
    desk = await teacher.context.new_page()
    await desk.goto(f"/teach/{code}/desk")
    await expect(button(desk, "Let in as Cy")).to_be_visible()
    await axe.assert_accessible(desk)
    await button(desk, "Let in as Cy").click()
    await expect(heading(cy.page, "You're in, Cy!")).to_be_visible()
    await expect(teacher.locator(".invitation")).to_contain_text("type your card")
    await expect(teacher.locator(".absent")).to_have_text("Not here (1):Di")
    await axe.assert_accessible(teacher)
    await button(teacher, "Start").click()
    await expect(ada.page.locator(".where")).to_contain_text("Trigon")

    await press_and_answer(teacher, "Close room", "Close the room")
    for tab in (ada, ben):
        await expect(heading(tab.page, "This room has closed")).to_be_visible()
    await teacher.get_by_role("link", name="Back to the class").click()
    await expect(teacher.get_by_role("link", name="Homework", exact=True)).to_be_visible()
    await teacher.goto("/teach")
    await expect(button(teacher, "Start a lesson")).to_be_visible()
    await expect(teacher.locator(".own-rooms")).to_have_count(0)
    await ada.page.goto("/me")
    await expect(heading(ada.page, "You're signed out")).to_be_visible()
    assert not re.search(r"Ada|u1\.", await ada.page.evaluate("JSON.stringify([localStorage, sessionStorage])"))

    # As Safari does after seven days.
    await ben.page.evaluate("localStorage.clear()")
    later = Tab(await ben.page.context.new_page())
    await later.page.goto("/")
    await expect(later.button("I'm Ben")).to_be_visible()
    await axe.assert_accessible(later.page)
    await later.button("I'm Ben").click()
    await later.button("Sign out").click()
    await expect(heading(later.page, "You're signed out")).to_be_visible()


async def test_start_leaves_out_a_child_who_has_gone_offline_until_they_are_back(school):
    classroom = await school.classroom()
    _, _, gone = await classroom.join("Ada", "Ben", "Cy")
    teacher = await school.projector(classroom)
    await teacher.route(
        "**/register", lambda route: route.fulfill(json={"pupils": [], "namesakes": {}, "offline": [gone]})
    )
    await expect(teacher.locator(".absent")).to_contain_text("Start leaves them out:Cy")
    await axe.assert_accessible(teacher)
    await button(teacher, "Start").click()
    await expect(teacher.locator(".latecomers")).to_contain_text("Cy")
    await expect(button(teacher, "Seat latecomers (1)")).to_have_count(0)
    await teacher.route("**/register", lambda route: route.fulfill(json={"pupils": [], "namesakes": {}, "offline": []}))
    await button(teacher, "Seat latecomers (1)").click()
    await expect(teacher.locator(".latecomers")).to_have_count(0)
    await expect(teacher.get_by_text("Table 2").first).to_be_visible()


async def test_a_co_teacher_follows_each_change_with_no_reload(school):
    group, other = (
        await SchoolClass.open(school.http, "Ada", "Ben", "Cy"),
        await SchoolClass.open(school.http, called="8A"),
    )
    lead, helper = await teachers_page(school, group, other), (await school.tab(PHONE)).page
    await lead.goto(f"/class/{group.code}/settings")
    await button(lead, "Show the recovery key").click()
    await button(lead, "Add a co-teacher").click()
    link = await lead.get_by_label("Copy this link").input_value()
    await axe.assert_accessible(lead)
    await helper.goto(link[link.index("/class/") :])
    await button(helper, "Accept").click()
    await expect(lead.get_by_text("Co-teacher", exact=True)).to_be_visible()

    await lead.get_by_role("link", name="Pupils").click()
    await button(lead, "Ada").click()
    await lead.get_by_label("First name").fill("Addy")
    await button(lead, "Rename").click()
    await lead.get_by_label("Never at a table with").select_option(label="Ben")
    await button(lead, "Keep apart").click()
    await expect(lead.get_by_text("Kept apart from Ben")).to_be_visible()
    await axe.assert_accessible(lead)
    async with lead.expect_download() as export:
        await button(lead, "All that is held about them").click()
    assert json.loads((await (await export.value).path()).read_text())["pupils"][0]["name"] == "Addy"
    await lead.get_by_label("Move to another of your classes").select_option(label="8A")
    await button(lead, "Move").click()
    await button(lead, "Ben").click()
    await press_and_answer(lead, "Remove and erase", "Erase")
    await expect(helper.locator(".class-pupils li")).to_have_text(["Cy"])
    await axe.assert_accessible(helper)
    assert not (await scrolls(helper))["across"]

    await button(helper, "Cy").click()
    await press_and_answer(helper, "Replace a lost card", "Replace the card")
    await expect(helper.locator(".pupil-card-code")).not_to_have_text(group.pupils["Cy"]["card"])
    await lead.get_by_role("link", name="Settings").click()
    await press_and_answer(lead, "End this class", "End this class")
    await expect(heading(helper, "class has ended")).to_be_visible()
    await expect(lead.locator(".own-classes h3")).to_have_text(["8A"])


async def test_a_class_reads_from_right_to_left_in_arabic(school):
    group = await SchoolClass.open(school.http, "ليلى الخطيب", "عبد الله حسن", "عبد الله علي", "Sam", called="السابع ب")
    await group.lesson()
    page = await teachers_page(school, group, locale="ar")
    for path, shown in [("/teach", ".class-cats"), *((f"/class/{group.code}/{tab}", one) for tab, one in TABS.items())]:
        await page.goto(path)
        await expect(page.locator(shown).first).to_be_visible()
        await axe.assert_accessible(page)
        assert not (await scrolls(page))["across"]
