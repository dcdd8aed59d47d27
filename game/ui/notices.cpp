#include "game/ui/notices.h"

#include "engine/base/text.h"
#include "game/ui/metrics.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace tutti::ui {
namespace {

constexpr std::chrono::duration<float> notice_life{4};
constexpr std::chrono::seconds shortest_turn{2};
constexpr std::size_t most_notices = 3;
constexpr std::size_t most_kept_notices = 16;

void print_notice(const std::string& text) {
    std::cerr << "tutti: notice: " + printable(text) + '\n';
}

} // namespace

Notices::~Notices() {
    std::ranges::for_each(kept_, print_notice);
}

void Notices::post(std::string text) {
    const std::scoped_lock lock(mutex_);
    held_ ? keep(std::move(text)) : line_up(std::move(text), HostClock::now());
}

void Notices::hold(bool held) {
    if (held_.exchange(held) || !held) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    for (Notice& notice : std::exchange(notices_, {})) {
        if (HostClock::now() < notice.shown_from + shortest_turn) {
            keep(std::move(notice.text));
        }
    }
    shown_until_ = HostTime{};
}

bool Notices::set_progress(const char* activity, int percent) {
    const bool has_moved = percent_.exchange(percent) != percent;
    return activity_.exchange(activity) != activity || (has_moved && activity != nullptr);
}

void Notices::step(HostTime now) {
    if (held_ || !has_kept_) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    if (notices_.empty() || now >= notices_.back().shown_from + shortest_turn) {
        line_up(std::move(kept_.front()), now);
        kept_.pop_front();
        has_kept_ = !kept_.empty();
    }
}

void Notices::keep(std::string text) {
    std::erase(kept_, text);
    if (kept_.size() == most_kept_notices) {
        print_notice(kept_.front());
        kept_.pop_front();
    }
    kept_.push_back(std::move(text));
    has_kept_ = true;
}

void Notices::line_up(std::string text, HostTime now) {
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
        draw_progress(canvas);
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

void Notices::draw_progress(Canvas& canvas) const {
    const char* activity = activity_;
    if (activity == nullptr) {
        return;
    }
    const Metrics metrics(canvas);
    const auto in_units = canvas.transform({.zoom = metrics.scale});
    // It hangs from the top edge, in the margin that menus leave.
    const Rect tab = Rect::around({metrics.size.x / 2, 0}, {220, 50});
    const int percent = percent_;
    canvas.box(tab, 10, {.fill = theme::panel, .outline = {theme::rule, 1}});
    canvas.text(
        fmt::format("{} · {}%", activity, percent), {tab.centre().x, 10},
        {.size = theme::caption_size, .font = Font::bold, .colour = theme::ink, .align = Align::centre});
    const Rect bar{tab.x + 12, 21, tab.width - 24, 0};
    canvas.line(bar.at(0, 0), bar.at(1, 0), 3, {.fill = theme::night});
    canvas.line(bar.at(0, 0), bar.at(static_cast<float>(percent) / 100, 0), 3, {.fill = theme::cyan});
}

} // namespace tutti::ui
