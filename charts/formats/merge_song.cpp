#include "charts/formats/merge_song.h"

#include <utility>

namespace tutti::charts {

void merge_into(Song& song, Song later) {
    for (const auto text : {&Song::subtitle, &Song::artist, &Song::title_translit, &Song::subtitle_translit,
                            &Song::artist_translit, &Song::genre, &Song::credit}) {
        if ((song.*text).empty()) {
            song.*text = std::move(later.*text);
        }
    }
    song.colour = song.colour ? song.colour : later.colour;
    const std::filesystem::path& picture = later.art.background;
    for (Chart& chart : later.charts) {
        if (later.is_set && !picture.empty() && picture != song.art.background) {
            chart.backgrounds.insert(chart.backgrounds.begin(), {.time = -time_limit, .file = picture});
        }
        song.charts.push_back(std::move(chart));
    }
}

} // namespace tutti::charts
