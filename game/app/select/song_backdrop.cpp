#include "game/app/select/song_backdrop.h"

#include "game/app/select/labels.h"
#include "game/app/select/song_pictures.h"
#include "game/ui/song_art.h"
#include "game/ui/widgets/easing.h"

#include <utility>

namespace tutti::app {
namespace {

void shade_for_words(Canvas& canvas, const SelectLayout& layout) {
    const Rect screen = canvas.bounds();
    const float edge = layout.panel.right() * layout.metrics.scale;
    const auto band = [&](float left, float left_shade, float right, float right_shade) {
        const Colour from = theme::night.faded(left_shade);
        const Colour to = theme::night.faded(right_shade);
        canvas.quad({{{{left, 0}, from},
                      {{right, 0}, to},
                      {{right, screen.height}, to},
                      {{left, screen.height}, from}}});
    };
    band(0, 0.45F, edge, 0.2F);
    band(edge, 0.2F, edge * 1.3F, 0);
    canvas.fill({0, 0, screen.width, 170 * layout.metrics.scale}, theme::night.faded(0.6F),
                theme::night.faded(0));
}

} // namespace

bool SongBackdrop::follow(ArtCache& cache, const library::SongEntry* song, HostTime now, bool abruptly) {
    constexpr float fade_seconds = 0.3F;
    Picture wanted{.key = 1, .colour = theme::cyan};
    bool is_ready = true;
    if (song != nullptr) {
        const std::string_view file = song->background.empty() ? cover_of(*song) : song->background;
        const ArtSize size = song->background.empty() ? ArtSize::haze : ArtSize::backdrop;
        wanted.art = cache.find(*song, file, size);
        wanted.key = wanted.art != nullptr ? ArtCache::key_of(*song, file, size) : 2 + game_of(*song).place();
        wanted.colour = game_of(*song).colour;
        is_ready = !cache.is_decoding(*song, file, size);
    }
    const bool is_first = pictures_[front_].key == 0;
    const bool turns = wanted.key != pictures_[front_].key && (is_first || (is_ready && faded_in_ == 1));
    if (turns) {
        front_ = 1 - front_;
        pictures_[front_] = wanted;
        changed_at_ = now;
    }
    for (Picture& picture : pictures_) {
        picture.art = picture.key == wanted.key ? wanted.art : nullptr;
    }
    const bool is_whole = abruptly || pictures_[1 - front_].key == 0;
    const float share = is_whole ? 1 : std::min(ui::seconds_between(changed_at_, now) / fade_seconds, 1.0F);
    return std::exchange(faded_in_, share) != share || share < 1 || turns;
}

void SongBackdrop::draw(Canvas& canvas, const SelectLayout& layout) {
    const auto show = [&](std::size_t index) {
        const Picture& picture = pictures_.at(index);
        canvas.layer(layers_.at(index), canvas.bounds(), {.key = picture.key, .opaque = true}, [&] {
            ui::draw_art_backdrop(canvas, picture.art, picture.colour);
            shade_for_words(canvas, layout);
        });
    };
    if (faded_in_ < 1) {
        show(1 - front_);
    }
    const auto faded = canvas.opacity(faded_in_);
    show(front_);
}

} // namespace tutti::app
