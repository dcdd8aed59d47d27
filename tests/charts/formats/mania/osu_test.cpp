#include "charts/chart_hash.h"
#include "charts/scoring_identity.h"
#include "tests/charts/formats/mania/map_text.h"

namespace tutti::tests {
namespace {

using namespace std::chrono_literals;

TEST_CASE("osu: taps, holds, and what old maps have in place of holds") {
    const charts::Chart chart =
        chart_from("a.osu", osu_text("448,0,3000,1,0\n"
                                     "127.9,0,1000,5,0,0:0 // still the first lane\n"
                                     "128,0,1000,128,0,1500:0:0:0:0:\n"
                                     "600,0,2000,128,0,1900\n"
                                     "-9,0,4000,2,0,L|9:9,2,140\n"
                                     "0,0,6000,12,0,6250",
                                     "[TimingPoints]\n0,500\n4000,-50,4,1,0,100,0,0"));
    CHECK(keys_and_times(chart) == "1000:0 1000:1+500 2000:3 3000:3 4000:0+500 6000:2+250 ");
    CHECK(chart.style == "4K");
    CHECK(chart.rules == "osu");
}

TEST_CASE("osu: a map as editors save it") {
    const std::string text =
        "\xEF\xBB\xBF\r\nosu file format v4\r\n[General] // first\r\nMode : 3\r\nPreviewTime: 1000\r\n"
        "[Metadata]\r\nTitle: Re:Start // Again [TV]\r\nArtistUnicode:\xE9\x9B\xA8\r\nVersion:[7K]\r\n"
        "[Notebook]\r\nTitle:No\r\n[Difficulty]\r\nCircleSize:6.8\r\n[HitObjects]\r\n511,0,100,1,0";
    const charts::Song song = song_of(load_text("a.OSU", text));
    CHECK(song.title == "Re:Start // Again [TV]");
    CHECK(song.artist == "\xE9\x9B\xA8");
    CHECK(song.preview.start == 1024ms);
    CHECK(song.charts[0].difficulty == "[7K]");
    CHECK(keys_and_times(song.charts[0]) == "124:6 ");
    CHECK(song.charts[0].parameter("replay_shift", 0) == 24);
    CHECK(notes_of(song.charts[0])[0].source == text.find("511"));
}

TEST_CASE("osu: a line that cannot be read is named, and the rest plays") {
    const charts::LoadedSong loaded = load_text(
        "a.osu", osu_text("0,0,soon,1,0\n0,0,5,0,0\n0,0,9,1,0", "HPDrainRate:7,5\n[TimingPoints]\n0,NaN"));
    CHECK(
        remarks_of(loaded.diagnostics) ==
        "6:13: warning: HPDrainRate is '7,5', which is no number; 5 is used\n"
        "8:1: warning: this timing point is left out; expected TIME,BEAT_LENGTH and up to six more numbers\n"
        "10:1: warning: this note is left out; expected the numbers X,Y,TIME,TYPE,SOUND, and for a hold its "
        "END\n"
        "11:1: warning: this note is left out; 0 is no type of note: 1 is a tap, and 128 a hold\n");
    CHECK(keys_and_times(song_of(loaded).charts[0]) == "9:0 ");
    CHECK(remarks_of(load_text("a.osu", "[General]\nMode: 3").diagnostics) ==
          "1:1: error: this is not a whole osu! map: it has no [HitObjects]\n");
}

TEST_CASE("osu: speed is the velocity times the tempo's share of the one that lasts longest") {
    const charts::Chart chart = chart_from(
        "a.osu",
        osu_text("0,0,500,1,0\n0,0,2000,1,0\n0,0,3000,1,0\n0,0,4000,1,0\n0,0,9000,1,0",
                 "[TimingPoints]\n1000,250\n3000,-200,4,1,0,100,0,0\n2000,500,3,1,0,100,1,8\n2000,100\n"
                 "3000,500\n4000,500"));
    CHECK(distances_at(chart, 0s) == "1 4 5 5.5 10.5 ");
    CHECK(chart.tempo.bpm_at(2500ms) == 120);
    CHECK(chart.tempo.beat_at(2s) == 4);
    CHECK(chart.tempo.bar_at(4).meter.numerator == 3);
    CHECK_FALSE(chart.tempo.bar_at(4).has_line());
    CHECK(chart.tempo.bar_at(6).has_line());
}

TEST_CASE("osu: a red line is on a beat and starts a bar, wherever the last one had got to") {
    const charts::TempoMap tempo =
        chart_from("a.osu", osu_text("", "[TimingPoints]\n0,333.333\n1001,500\n1700,500")).tempo;
    CHECK(tempo.beat_at(1001ms) == 3);
    CHECK(tempo.beat_at(1700ms) == 5);
    CHECK(tempo.bar_at(5).first_beat == 5);
}

TEST_CASE("osu: music, pictures and sounds") {
    const ScratchFolder pack;
    for (const char* name : {"Audio.MP3", "sb/a, b.jpg", "clip.mp4", "soft-hitnormal.ogg",
                             "soft-hitnormal.wav", "drum-hitclap2.ogg", "C4.ogg", "bass.wav"}) {
        pack.write(std::filesystem::path("set") / name, std::string(45, 'x'));
    }
    pack.write("set/soft-hitwhistle.wav", std::string(44, 'x'));
    pack.write("set/story.osb",
               "[Events]\nSprite,0,0,\"x.png\",0,0\n F,0,0,1,0\nSample,100,0,\"bass.wav\",50");
    const charts::LoadedSong loaded = charts::load_song(pack.write(
        "set/a.osu",
        osu_text(
            "0,0,998,1,0\n0,0,2000,1,9,0:3:2:0:\n0,0,3000,1,2\n0,0,4000,128,0,4500:0:0:0:80:c4.wav\n"
            "0,0,5000,1,0,0:0:0:0:lost.wav\n0,0,6000,1,0,0:0:0:0:gone.wav",
            "[General]\nAudioFilename: audio.mp3\n[TimingPoints]\n0,500,4,1,0,100\n1000,-100,4,2,1,60,0\n"
            "[Events]\n0,0,\"SB\\a, b.jpg\",0,0\nVideo,-200,\"clip.mp4\"\n5,900,0,\"C4.wav\"")));
    CHECK(remarks_of(loaded.diagnostics) == "20:22: warning: cannot find the sound 'lost.wav', or 1 more\n");
    const charts::Song song = song_of(loaded);
    const charts::Chart& chart = song.charts[0];
    CHECK(song.art.background == pack / "set/sb/a, b.jpg");
    CHECK(chart.audio == std::vector<charts::AudioStem>{{.file = pack / "set/Audio.MP3", .offset = -20ms}});
    CHECK(chart.backgrounds.at(0).time == -200ms);
    CHECK(sounds_of_notes(chart) ==
          "soft-hitnormal.wav@0.6 | own@0.6 drum-hitclap2.ogg@0.6 | own@0 | C4.ogg@0.8* | "
          "own@0.6* | own@0.6* | ");
    REQUIRE(chart.sound_cues.size() == 2);
    CHECK(sound_name(chart, chart.sound_cues[0].keysound) == "bass.wav");
    CHECK(chart.sound_cues[0].volume == 0.5F);
    CHECK(chart.sound_cues[1].time == 900ms);
}

TEST_CASE("osu: how strict a map is counts toward what it is, under rules that read it") {
    const charts::Chart lax = chart_from("a.osu", osu_text("0,0,9,1,0", "OverallDifficulty:4"));
    const charts::Chart strict = chart_from("a.osu", osu_text("0,0,9,1,0", "OverallDifficulty:14"));
    CHECK(strict.parameter("overall_difficulty", 0) == 10);
    CHECK(strict.parameter("hp_drain", 0) == 5);
    CHECK(charts::hash_of(lax) != charts::hash_of(strict));
    const charts::ScoringIdentity identity = charts::identity_of(lax);
    CHECK(identity.matches(charts::identity_of(strict), {}));
    CHECK_FALSE(identity.matches(charts::identity_of(strict), {.parameters = true}));
    CHECK(charts::parse_identity(charts::to_text(identity)) == identity);
}

} // namespace
} // namespace tutti::tests
