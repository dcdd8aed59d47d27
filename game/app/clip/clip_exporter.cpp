#include "game/app/clip/clip_exporter.h"

#include "engine/base/same_file.h"
#include "engine/base/text.h"
#include "game/ui/widgets/dialog.h"

#include <fmt/format.h>

#include <exception>
#include <utility>

namespace tutti::app {

ClipExporter::ClipExporter(ui::Shell& shell, std::filesystem::path folder)
    : shell_(shell), folder_(std::move(folder)) {}

std::string ClipExporter::folder_words() const {
    const std::filesystem::path whole = absolute_path(folder_);
    return utf8_of(whole.parent_path().filename()) + " › " + utf8_of(whole.filename());
}

void ClipExporter::add(Clip clip) {
    const auto done = std::make_shared<std::atomic<int>>(0);
    exports_.push_back({done, tasks_.run([this, done, clip = std::move(clip)](const std::stop_token& stop) {
                            return render_clip(
                                clip, folder_, [&done](int now) { *done = now; }, stop);
                        })});
}

void ClipExporter::cancel() {
    if (is_busy()) {
        exports_.clear();
        shell_.notify("Clip cancelled");
    }
}

void ClipExporter::step() {
    if (is_busy() && exports_.front().file.ready()) {
        announce(exports_.front().file);
        exports_.pop_front();
    }
    const char* activity = exports_.size() > 1 ? "Exporting clips" : "Exporting clip";
    if (std::exchange(was_busy_, is_busy()) || is_busy()) {
        shell_.show_progress(is_busy() ? activity : nullptr, percent());
    }
    keep_window_open();
}

void ClipExporter::announce(Task<std::filesystem::path>& finished) {
    try {
        shell_.notify(
            fmt::format("Clip saved in {}: {}", folder_words(), utf8_of(finished.take().filename())));
    } catch (const std::exception& error) {
        shell_.notify(fmt::format("The clip was not made: {}", error.what()));
    }
}

void ClipExporter::keep_window_open() {
    constexpr auto time_to_read_notice = 4s;
    if (is_busy() && !shell_.running() && !shell_.has_quit()) {
        shell_.open<ui::Dialog>(
            shell_, ui::DialogContent{
                        .title = "Finishing your clip",
                        .detail = "Tutti closes once it is saved in " + folder_words() + ".",
                        .options = {{.label = "Quit now, without it", .accept = [this] { shell_.quit(); }}},
                        .back = [] {},
                        .deaf_for = 1s});
        quits_at_.emplace();
    }
    if (quits_at_ && is_busy()) {
        quits_at_ = HostClock::now() + time_to_read_notice;
    } else if (quits_at_ && HostClock::now() >= *quits_at_) {
        shell_.quit();
    }
}

} // namespace tutti::app
