#include "game/ui/notices.h"

#include "game/ui/metrics.h"

namespace tutti::ui {
namespace {

constexpr std::chrono::duration<float> notice_life{4};
constexpr std::chrono::seconds shortest_turn{2};
constexpr std::size_t most_notices = 3;

} // namespace

void Notices::post(std::string text) {
    const HostTime now = HostClock::now();
    const std::scoped_lock lock(mutex_);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    if (notices_.size() == most_notices) {
        notices_.pop_front();
    }
    const HostTime turn = notices_.empty()
                              ? now
                              : std::clamp<HostTime>(notices_.back().shown_from + shortest_turn, now,
                                                     now + std::ssize(notices_) * shortest_turn);
    notices_.push_back({std::move(text), turn});
    shown_until_ = turn + std::chrono::ceil<HostClock::duration>(notice_life);
}

Pace Notices::pace(HostTime now) const {
    return now < shown_until_.load() ? Pace::animated : Pace::still;
}

void Notices::draw(Canvas& canvas, HostTime now) {
    constexpr float fade_seconds = 0.25F;
    const float scale = Metrics(canvas).scale;
    const TextStyle style{.size = 16 * scale, .colour = theme::ink, .align = Align::centre};

    const std::scoped_lock lock(mutex_);
    const auto notice = std::find_if(notices_.rbegin(), notices_.rend(),
                                     [now](const Notice& one) { return one.shown_from <= now; });
    if (notice == notices_.rend() || now - notice->shown_from >= notice_life) {
        return;
    }
    const float age = std::chrono::duration<float>(now - notice->shown_from).count();
    const auto faded = canvas.opacity(std::min(age, notice_life.count() - age) / fade_seconds);
    const float width = std::min(canvas.text_width(notice->text, style) + scale, canvas.size().x * 0.8F);
    const float height = std::min(canvas.paragraph_height(notice->text, width, style), canvas.size().y / 5);
    const Rect words{(canvas.size().x - width) / 2, 13 * scale, width, height + scale};
    canvas.box(words.inset(-20 * scale, -7 * scale), 18 * scale,
               {.fill = theme::panel, .outline = {theme::rule, scale}});
    canvas.paragraph(notice->text, words, style);
}

} // namespace tutti::ui
