#include "game/screens/app/notices.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/theme.h"

namespace tutti::screens {
namespace {

constexpr std::chrono::duration<float> notice_life{4};
constexpr std::size_t most_notices = 3;

} // namespace

void Notices::post(std::string text) {
    const HostTime now = HostClock::now();
    const std::scoped_lock lock(mutex_);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({std::move(text), now});
    if (notices_.size() > most_notices) {
        notices_.pop_front();
    }
    shown_until_ = now + std::chrono::ceil<HostClock::duration>(notice_life);
}

Pace Notices::pace(HostTime now) const {
    return now < shown_until_.load() ? Pace::animated : Pace::still;
}

void Notices::draw(engine::Canvas& canvas, HostTime now) {
    namespace theme = playfields::theme;
    constexpr float fade_seconds = 0.25F;
    const float scale = theme::scale_of(canvas.size());
    const engine::TextStyle style{.size = 16 * scale,
                                  .colour = theme::ink,
                                  .align = engine::Align::centre,
                                  .max_width = canvas.size().x * 0.8F};
    // Above the receptors of the playfields whose notes rise.
    engine::Vec2 centre{canvas.size().x / 2, 24 * scale};

    const std::scoped_lock lock(mutex_);
    for (const Notice& notice : notices_) {
        const float age = std::chrono::duration<float>(now - notice.posted).count();
        const float opacity = std::min(std::min(age, notice_life.count() - age) / fade_seconds, 1.0F);
        if (opacity <= 0) {
            continue;
        }
        const auto faded = canvas.opacity(opacity);
        const float width = std::min(canvas.text_width(notice.text, style), style.max_width) + 40 * scale;
        canvas.box(engine::Rect::around(centre, {width, 36 * scale}), 18 * scale,
                   {.fill = theme::panel.faded(0.95F), .outline = {theme::rule, scale}});
        canvas.text(notice.text, centre, style);
        centre.y += 42 * scale * opacity;
    }
}

} // namespace tutti::screens
