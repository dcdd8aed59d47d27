#include "tests/game/games/funkin/enigma_song.h"

namespace tutti::tests::studio {
namespace {

/// Holds the camera on both singers, so that only they change.
constexpr std::string_view still_camera = R"({"t": -5000, "e": "SetCamera", "v": [645, 550, 1]},)";
/// Below the receptors and their splashes.
constexpr Rect player_area{300, 105, 180, 165};
constexpr Rect opponent_area{0, 105, 165, 165};
constexpr float clear_change = 850;
constexpr Colour fox_fur = Colour::hex(0xFF8A3C);

charts::Song staged(std::string_view notes, std::string_view events = "",
                    std::string_view cast = usual_cast) {
    return song_from(enigma(notes, std::string(still_camera).append(events), cast));
}

TEST_CASE_FIXTURE(FunkinStudio, "the singer has a pose for each direction, for alt and for a miss") {
    std::vector poses{shot(staged(""), 5.25)};
    for (const std::string_view note :
         {R"("s": 0)", R"("s": 1)", R"("s": 2)", R"("s": 3)", R"("s": 3, "a": 1)"}) {
        poses.push_back(shot(staged(fmt::format(R"({{"t": 5000, {}}})", note)), 5.25));
    }
    poses.push_back(shot(staged(R"({"t": 4900})"), 5.25, without_hud(), false));
    poses.push_back(
        shot(staged("", R"({"t": 5000, "e": "ForceCharacterAnim", "v": [0, "hey", 500]})"), 5.25));
    poses.push_back(shot(staged("", R"({"t": 0, "e": "SetIdleAnim", "v": [0, "idle-alt"]})"), 5.25));
    poses.push_back(shot(staged("", R"({"t": 0, "e": "SetCharacter", "v": [0, "kit"]})"), 5.25));
    for (std::size_t one = 0; one < poses.size(); ++one) {
        CAPTURE(one);
        CHECK(pixels_changed(poses[one], poses[0], opponent_area) == 0);
        for (std::size_t other = 0; other < one; ++other) {
            CHECK(pixels_changed(poses[one], poses[other], player_area) > clear_change);
        }
    }
}

TEST_CASE_FIXTURE(FunkinStudio, "a singer holds a sustain, then idles") {
    const charts::Song idle = staged("");
    const charts::Song held = staged(R"({"t": 500, "c": 1, "s": 3, "l": 2000})");
    CHECK(pixels_changed(shot(held, 2.45), shot(idle, 2.45), opponent_area) > clear_change);
    CHECK(pixels_changed(shot(held, 3.5), shot(idle, 3.5)) == 0);
}

TEST_CASE_FIXTURE(FunkinStudio, "everyone listed is drawn, and nobody for an empty name") {
    const Image trio = shot(staged(""), 1);
    CHECK(pixels_in(trio, fox_fur) > 560);
    CHECK(pixels_in(shot(staged("", "", R"("playerChar": "", "cpuChar": "dad")"), 1), fox_fur) == 0);
    const std::string cast = R"("playerChar": "", "additionalChars": ["bf"])";
    CHECK(pixels_in(shot(staged("", "", cast), 1), fox_fur) > 560);

    // Few enough lanes that their band does not shade the fox.
    const charts::Song of_another_game{.charts = {chart_of(3)}};
    CHECK(pixels_in(shot(of_another_game, 1), fox_fur) > 560);
}

TEST_CASE_FIXTURE(FunkinStudio, "a second player sings along, and an additional character does not") {
    const auto change_with = [&](std::string_view cast) {
        // The note is over by then, and only the pose is left of it.
        const auto pose_at = [&](std::string_view notes) { return shot(staged(notes, "", cast), 5.25); };
        return pixels_changed(pose_at(R"({"t": 5000})"), pose_at(""), {0, 105, 480, 165});
    };
    CHECK(change_with(R"("playerChar": ["", "bf"])") > 200);
    CHECK(change_with(R"("playerChar": "", "additionalChars": ["bf"])") == 0);
}

TEST_CASE_FIXTURE(FunkinStudio, "with no camera events the camera follows whoever sings") {
    const charts::Song duet = song_from(enigma(R"({"t": 1000, "c": 1}, {"t": 5000, "c": 0})"));
    const Rect right_edge{390, 0, 90, 270};
    CHECK(pixels_in(shot(duet, 3), fox_fur, right_edge) > 280);
    CHECK(pixels_in(shot(duet, 7), fox_fur, {390, 0, 90, 165}) == 0);
}

TEST_CASE_FIXTURE(FunkinStudio, "a moment looks the same however it was reached") {
    const charts::Song duet = song_from(enigma(R"({"t": 500, "c": 1}, {"t": 1900, "l": 400})"));
    Set played(duet, games::funkin::game, {});
    for (const SongTime now : {200ms, 600ms, 1950ms, 2000ms}) {
        played.play_to(now);
        draw(played, now);
    }
    const Image by_playing = target.read();
    CHECK(pixels_changed(by_playing, shot(duet, 2, {})) == 0);
}

} // namespace
} // namespace tutti::tests::studio
