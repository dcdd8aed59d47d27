#include "game/app/play/opening.h"

#include "engine/base/text.h"
#include "game/app/play/title_card.h"
#include "game/ui/widgets/easing.h"

#include <algorithm>
#include <utility>

namespace tutti::app {
namespace {

constexpr auto opening_length = 1700ms;
constexpr auto opening_fade = 250ms;

} // namespace

Opening::Opening(ui::Shell& shell, stage::PlaySetup setup, const playfields::Look& look)
    : setup_(std::move(setup)), reduced_motion_(look.reduced_motion),

      sleeve_(look.key_colour, [&shell] { shell.drawing().request_frame(); }) {}

void Opening::hurry(HostTime now) {
    ends_ = std::min<HostTime>(ends_.load(), reduced_motion_ ? now : now + opening_fade);
}

void Opening::draw(Canvas& canvas, HostTime now) {
    if (HostTime unset = HostTime::max(); std::exchange(has_drawn_, true)) {
        ends_.compare_exchange_strong(unset, now + opening_length);
    }
    if (is_over(now)) {
        card_ = {};
        return;
    }
    const auto faded = canvas.opacity(opacity(now));
    canvas.layer(card_, canvas.bounds(), {.key = sleeve_.turn_to(canvas, setup_)}, [&] {
        draw_title_card(canvas, sleeve_, setup_, to_upper(games::game_of(setup_.options.rules->name).title));
    });
}

float Opening::opacity(HostTime now) const {
    const float left =
        ui::seconds_between(now, ends_.load()) / std::chrono::duration<float>(opening_fade).count();
    return reduced_motion_ && left > 0 ? 1 : std::clamp(left, 0.0F, 1.0F);
}

} // namespace tutti::app
