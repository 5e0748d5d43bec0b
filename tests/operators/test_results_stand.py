"""Removing a child changes no round that has finished."""


async def test_a_child_removed_after_the_round_keeps_their_place_and_a_rude_name_stays_hidden(embedded):
    await embedded.start()
    room, _ = await embedded.class_in_play("Ada", "Dickhead", "Sam", "Kim")
    ada, rude, sam, kim = room.children
    await room.teacher.send("DELETE", f"{room.path}/players/{kim.id}")
    before = await room.end_now()
    for child in (ada, rude):
        await room.teacher.send("DELETE", f"{room.path}/players/{child.id}")

    after = await room.view()
    assert (after["podiums"], after["teacher"]["standings"]) == (before["podiums"], before["teacher"]["standings"])
    for view in (after, await sam.get(room.path)):
        assert [player["name"] for player in view["players"]] == ["Sam"]
        assert view["former_players"] == [{"id": ada.id, "name": "Ada"}, {"id": rude.id, "name": "#2"}]
    stranger = await room.join("Stranger")
    assert (await stranger.get(room.path))["former_players"] == []
