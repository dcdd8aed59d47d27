#include "engine/media/music_tags.h"
#include "tests/support/media_files.h"

#include <doctest/doctest.h>

namespace tutti::engine {

TEST_CASE("a title and an artist are read from each kind of tags, as one line") {
    const tests::ScratchFolder folder;
    for (const char* name : {"a.ogg", "a.opus", "a.mp3", "a.flac", "a.m4a", "a.wav", "a.mka"}) {
        CAPTURE(name);
        const MusicTags tags = read_music_tags(tests::make_with_ffmpeg(
            folder / name, "-f lavfi -i sine=d=0.1 -metadata 'title=凧\tKite ' -metadata artist=Wren"));
        CHECK(tags.title == "凧 Kite");
        CHECK(tags.artist == "Wren");
    }
    CHECK(read_music_tags(folder.write("b.ogg", "text")).title.empty());
    CHECK(read_music_tags(folder / "nowhere.mp3").title.empty());
}

} // namespace tutti::engine
