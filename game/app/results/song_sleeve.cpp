#include "game/app/results/song_sleeve.h"

#include "engine/base/text.h"
#include "game/playfields/effects/colours.h"
#include "game/ui/figures.h"
#include "game/ui/song_art.h"
#include "game/ui/widgets/backdrop.h"

#include <algorithm>
#include <utility>

namespace tutti::app {
namespace {

Colour game_colour(const stage::PlaySetup& setup) {
    return games::game_of(setup.options.rules->name).colour;
}

/// From `left`, the middle of its left edge. Returns its width.
float draw_level(Canvas& canvas, Vec2 left, float most_width, const charts::Chart& chart, float size) {
    const std::string words =
        to_upper(chart.difficulty) + (chart.level > 0 ? "  " + ui::level_words(chart.level) : "");
    const TextStyle style{.size = size,
                          .font = Font::heavy,
                          .colour = theme::night,
                          .max_width = most_width - 1.4F * size,
                          .tracking = 0.04F};
    const float width = std::min(canvas.text_width(words, style), style.max_width) + 1.4F * size;
    if (words.empty()) {
        return 0;
    }
    canvas.box({left.x, left.y - 0.85F * size, width, 1.7F * size}, 0.4F * size,
               {.fill = playfields::colour_of(chart.tier).lighter(0.1F)});
    canvas.text(words, left + Vec2(0.7F * size, 0), style);
    return width + 0.7F * size;
}

} // namespace

engine::Image load_cover(const charts::Art& art, int longest_side) {
    for (const std::filesystem::path& file : {art.jacket, art.banner, art.background}) {
        try {
            if (!file.empty()) {
                return engine::shrunk(engine::load_image(file), longest_side);
            }
        } catch (const std::exception&) {
            continue;
        }
    }
    return {};
}

SongSleeve::SongSleeve(std::optional<Colour> key_colour, std::function<void()> on_decoded)
    : key_colour_(key_colour), waits_(!on_decoded), tasks_(std::move(on_decoded)) {}

std::uint64_t SongSleeve::turn_to(Canvas& canvas, const stage::PlaySetup& setup) {
    if (key_colour_) {
        canvas.keep_clear_of(*key_colour_);
    }
    if (std::exchange(song_, setup.song) != setup.song) {
        cover_ = {};
        wash_ = {};
        ++changes_;
        decoding_ = tasks_.run([art = song_->art] {
            Art decoded{.cover = load_cover(art, 1024)};
            if (!decoded.cover.pixels.empty()) {
                decoded.wash = ui::softened(decoded.cover);
            }
            return decoded;
        });
    }
    if (decoding_.ready() || (waits_ && decoding_.pending())) {
        if (const Art art = decoding_.take(); !art.cover.pixels.empty()) {
            cover_ = engine::Texture(art.cover);
            wash_ = engine::Texture(art.wash);
        }
        ++changes_;
    }
    return changes_;
}

void SongSleeve::draw_backdrop(Canvas& canvas, const stage::PlaySetup& setup, const Rect& plate) const {
    const Rect screen = canvas.bounds();
    const Colour colour = game_colour(setup);
    if (key_colour_) {
        canvas.fill(screen, *key_colour_);
        ui::draw_plate(canvas, plate);
        return;
    }
    // What stands in for art would only flash up before it.
    if (decoding_.pending()) {
        canvas.fill(screen, theme::night);
    } else {
        ui::draw_art_backdrop(canvas, wash_.empty() ? nullptr : &wash_, colour);
    }
    // A beam of the game's colour crosses behind the grade.
    const float lean = screen.height * 0.28F;
    const auto beam = [&](float left, float width, float strength) {
        const float x = screen.centre().x + left * screen.height;
        const float right = x + width * screen.height;
        canvas.quad({{{{x + lean, 0}, colour.faded(strength)},
                      {{right + lean, 0}, colour.faded(strength)},
                      {{right, screen.height}, colour.faded(0)},
                      {{x, screen.height}, colour.faded(0)}}});
    };
    beam(0.16F, 0.5F, 0.34F);
    beam(0.69F, 0.035F, 0.6F);
    beam(0.11F, 0.015F, 0.6F);
    canvas.fill(screen, theme::night.faded(0.1F), theme::night.faded(0.45F));
}

void SongSleeve::draw_heading(Canvas& canvas, const Rect& area, const stage::PlaySetup& setup,
                              std::string_view remark) const {
    const charts::Song& song = *setup.song;
    const bool is_tall = area.height > area.width;
    const float side = is_tall ? std::min(area.width, area.height - 160) : area.height;
    draw_cover(canvas, {area.x, area.y, side, side}, setup);
    const Rect words = Rect::between({is_tall ? area.x : area.x + side + std::min(side * 0.2F, 40.0F),
                                      is_tall ? area.y + side + 14 : area.y},
                                     area.at(1, 1));
    TextStyle title{
        .size = 28, .font = Font::heavy, .colour = theme::ink, .max_width = words.width, .line_height = 1.2F};
    TextStyle plain{.size = 16, .font = Font::bold, .colour = theme::ink_soft, .max_width = words.width};
    if (words.height < 100) {
        canvas.text(song.title, words.at(0, 0.26F), title);
        const float taken =
            draw_level(canvas, words.at(0, 0.78F), words.width / 2, setup.chart(), theme::caption_size);
        plain.max_width -= taken;
        // The artist is last, since a long one is cut short.
        canvas.text(ui::dotted({remark, song.artist}), words.at(0, 0.78F) + Vec2(taken, 0), plain);
        return;
    }
    const float size = is_tall ? 1 : 1.4F;
    title.size = is_tall ? 30 : 48;
    title.size *= canvas.text_width(song.title, title) > words.width * (is_tall ? 1 : 1.7F) ? 0.7F : 1;
    const float title_height =
        std::min(canvas.paragraph_height(song.title, words.width, title), 2.45F * title.size);
    const std::string byline = ui::dotted({song.subtitle, song.artist});
    float y =
        is_tall ? words.y : words.centre().y - (title_height + size * (remark.empty() ? 70.0F : 98.0F)) / 2;
    y += canvas.paragraph(song.title, {words.x, y, words.width, title_height + 1}, title);
    plain.size = 17 * size;
    canvas.text(byline, {words.x, y + 13 * size}, plain);
    y += (byline.empty() ? 22.0F : 48.0F) * size;
    draw_level(canvas, {words.x, y}, words.width, setup.chart(), 16 * size);
    plain.size = is_tall ? 15 : 18;
    plain.font = Font::medium;
    canvas.paragraph(remark, {words.x, y + 22 * size, words.width, 44 * size}, plain);
}

void SongSleeve::draw_cover(Canvas& canvas, const Rect& area, const stage::PlaySetup& setup) const {
    const Colour colour = game_colour(setup);
    if (cover_.empty() && !decoding_.pending()) {
        ui::draw_stand_in(canvas, area, setup.song->title, colour);
        return;
    }
    const float edge = std::max(area.height * 0.014F, 2.0F);
    canvas.box(area, 2 * edge,
               {.fill = theme::night,
                .outline = {colour.lighter(0.6F), edge},
                .glow = {colour.faded(0.4F), 6 * edge}});
    if (!cover_.empty()) {
        // A banner is shown whole, over a blur of itself.
        canvas.image_cover(wash_, area.inset(edge));
        canvas.image_contain(cover_, area.inset(edge));
    }
}

} // namespace tutti::app
