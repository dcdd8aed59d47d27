// Writes Tutti's sounds and demo songs. Audio comes out as WAV and pictures as PPM; scripts/make-demos
// encodes them.

#include "tools/demos/art/paintings.h"
#include "tools/demos/art/stage_set.h"
#include "tools/demos/charting/writers.h"
#include "tools/demos/effect_sounds.h"
#include "tools/demos/files.h"
#include "tools/demos/music/mixdown.h"
#include "tools/demos/songs/songs.h"

#include <fmt/format.h>

#include <exception>

namespace tutti::demos {
namespace {

using std::filesystem::path;

void save_jacket(const path& folder, Painting painting) {
    constexpr int size = 512;
    save(folder / "jacket.ppm", photograph(painting, size, size));
}

/// Starts a folder named for the song, with its music and its jacket.
path publish(const path& parent, const Song& song, Painting jacket) {
    path folder = parent / song.title();
    save_wav(folder / "song.wav", mix_down(song).front());
    save_jacket(folder, jacket);
    return folder;
}

void write_ensemble_demo(const path& parent) {
    const Song song = starlight_parade();
    const path folder = publish(parent, song, star_trails);
    save(folder / "normal.txt", ensemble_chart(song, Level::medium));
    save(folder / "expert.txt", ensemble_chart(song, Level::hard));
}

void write_bandori_demo(const path& parent) {
    const Song song = runaway_comet();
    const path folder = publish(parent, song, comet_tail);
    save(folder / "easy.livesim", livesim_chart(song, LivesimMode::bandori, "song.ogg"));
    save(folder / "hard.json", bestdori_chart(song));
}

void write_sif_demo(const path& parent) {
    const Song song = paper_lanterns();
    const path folder = publish(parent, song, lanterns_on_water);
    save(folder / "easy.livesim", livesim_chart(song, LivesimMode::sif, "song.ogg"));
    save(folder / "hard.json", sif_chart(song));
}

/// Two chart folders share one set of stems, laid out as in a mod.
void write_funkin_demo(const path& parent) {
    constexpr auto audio = "songs/back-talk";
    const Song song = back_talk();
    const std::vector<Stereo> stems = mix_down(song, {Seat::rival, Seat::lead});
    save_wav(parent / audio / "Inst.wav", stems[0]);
    save_wav(parent / audio / "Voices-Opponent.wav", stems[1]);
    save_wav(parent / audio / "Voices-Player.wav", stems[2]);

    const path view = parent / song.title();
    save(view / "chart.cbin", funkin_view_notes(song));
    save(view / "header.txt", funkin_view_header(song, audio));
    save(view / "events.txt", funkin_view_events(song));
    save_jacket(view, two_voices);

    const path enigma = parent / "back-talk";
    save(enigma / "back-talk-easy.json", enigma_chart(song, Level::easy));
    save(enigma / "back-talk-hard.json", enigma_chart(song, Level::hard));
    save(enigma / "script.lua", enigma_script());
    save_jacket(enigma, two_voices);
    write_boardwalk_stage(parent);
}

void write_dance_demo(const path& parent) {
    // The player dims backgrounds by half.
    constexpr double behind_arrows = 2.5;
    const Song song = night_circuit();
    const path folder = publish(parent, song, neon_horizon);
    save(folder / "night-circuit.ssc", ssc_file(song));
    save(folder / "banner.ppm", photograph(neon_horizon, 836, 328));
    save(folder / "background.ppm", photograph(neon_valley, 1280, 720, behind_arrows));
    save(folder / "tunnel.ppm", photograph(neon_tunnel, 1280, 720, behind_arrows));
}

void write_mania_demo(const path& parent) {
    const Song song = glass_rain();
    const path folder = publish(parent, song, falling_glass);
    save(folder / "4k-easy.osu", osu_map(song, 4, Level::easy));
    save(folder / "4k-normal.osu", osu_map(song, 4, Level::medium));
    save(folder / "4k-hard.osu", osu_map(song, 4, Level::hard));
    save(folder / "7k-normal.qua", quaver_map(song, 7, Level::medium));
    save(folder / "7k-hard.osu", osu_map(song, 7, Level::hard));
    save(folder / "background.ppm", photograph(falling_glass, 1280, 720, 1.6));
}

void write_assets(const path& folder) {
    write_effect_sounds(folder / "sounds");
    write_ensemble_demo(folder / "demos/ensemble");
    write_bandori_demo(folder / "demos/bandori");
    write_sif_demo(folder / "demos/sif");
    write_funkin_demo(folder / "demos/funkin");
    write_dance_demo(folder / "demos/dance");
    write_mania_demo(folder / "demos/mania");
}

} // namespace
} // namespace tutti::demos

int main(int argc, char** argv) {
    if (argc != 2) {
        fmt::print(stderr, "usage: tutti_demos FOLDER\n");
        return 2;
    }
    try {
        tutti::demos::write_assets(argv[1]);
    } catch (const std::exception& error) {
        fmt::print(stderr, "tutti_demos: {}\n", error.what());
        return 1;
    }
}
