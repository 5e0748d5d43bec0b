"""Removing a child changes no game that has finished."""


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


async def test_so_does_a_winner_who_is_removed_while_other_tables_play_on(embedded):
    await embedded.start()
    room, table = await embedded.class_in_play("Ada", "Sam", "Kim", "Lee", table_size=2)
    await room.play_out(table)
    winner = next(seat["player_id"] for seat in (await room.table(table))["seats"] if seat["place"] == 1)
    await room.teacher.send("DELETE", f"{room.path}/players/{winner}")

    after = await room.end_now()
    assert (winner, 1) in [(place["player_id"], place["place"]) for place in after["podiums"][0]["places"]]
    assert [player["id"] for player in after["former_players"]] == [winner]
