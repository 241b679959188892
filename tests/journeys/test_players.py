def test_two_players_are_merged_after_a_question(recall):
    game = recall
    game.submit()
    game.use("close", "players", "add")
    rating = game.profile.player.rating
    game.type("Bo")
    game.use("main", "merge")
    game.pick("Åse")
    game.use("main")
    assert "Merge Åse into Bo?" in game.texts
    game.use("main")
    assert len(game.club.players.everyone()) == 2
    game.use("main", "confirm")
    assert (game.screen, "Åse" in game.texts) == ("players", False)
    assert [player.name for player in game.club.players.everyone()] == ["Bo"]
    assert game.profile.player.rating == rating
