#include "game/app/backup/backup_dialogs.h"

#include "engine/base/task_queue.h"
#include "game/app/backup/backup_transfer.h"
#include "game/profile/backup/backup.h"
#include "game/ui/drawing.h"
#include "game/ui/metrics.h"
#include "game/ui/widgets/backdrop.h"
#include "game/ui/widgets/dialog.h"
#include "game/ui/without_paths.h"

#include <fmt/format.h>

#include <exception>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace tutti::app {
namespace {

/// A card that stays while some work runs. The work returns what the main thread is to do next.
class WaitingCard final : public ui::MenuScreen {
public:
    using Sequel = std::function<void()>;

    WaitingCard(ui::Shell& shell, std::string title, std::function<Sequel(const std::stop_token&)> work)
        : MenuScreen(shell), title_(std::move(title)) {
        work_ = tasks_.run(std::move(work));
    }

    bool see_through() const override { return true; }

private:
    void on_event(const InputEvent& /*event*/) override {}
    void on_step(HostTime /*now*/) override {
        animate_for();
        if (work_.ready()) {
            close();
            try {
                work_.take()();
            } catch (const std::exception& error) {
                open_backup_dialog(shell_, "That did not work", fmt::format("{}.", error.what()),
                                   {{"Close"}});
            }
        }
    }
    void on_draw(Canvas& canvas, HostTime /*now*/) override {
        const Rect card = ui::draw_modal(canvas, {360, 96}, true);
        canvas.text(title_, card.centre(),
                    {.size = 26 * ui::Metrics(canvas).scale,
                     .font = Font::heavy,
                     .colour = theme::ink,
                     .align = Align::centre});
    }

    std::string title_;
    Task<Sequel> work_;
    TaskQueue tasks_;
};

void put_in_force(ui::Shell& shell, profile::Profile& profile, const profile::Settings& settings) {
    profile.settings = settings;
    profile.save(shell);
    shell.set_menu_volume(profile.shell_options().menu_volume);
    profile.was_restored = true;
}

void notify_all(ui::Shell& shell, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        shell.notify(warning);
    }
}

void finish_loading(ui::Shell& shell, profile::Profile& profile, const profile::Restored& restored) {
    std::vector<ui::Option> options{{"Done"}};
    if (restored.settings) {
        options.push_back({"Go back to my old settings", [&shell, &profile, old = profile.settings] {
                               put_in_force(shell, profile, old);
                           }});
    }
    put_in_force(shell, profile, restored.settings.value_or(profile.settings));
    notify_all(shell, restored.warnings);
    open_backup_dialog(shell, "Backup loaded", report_of(restored), std::move(options));
}

} // namespace

void open_backup_saving(ui::Shell& shell, profile::Profile& profile) {
    const auto save = [&shell, folders = profile.folders(),
                       settings = profile.settings](const std::stop_token& stop) -> WaitingCard::Sequel {
        const std::filesystem::path file = profile::new_backup_path(folders);
        return [&shell, file, counts = profile::save_backup(file, folders, settings, stop)] {
            notify_all(shell, counts.warnings);
            open_backup_dialog(
                shell, "Backup saved",
                fmt::format("It holds your settings, {}. {}", words_for(counts), hand_over_backup(file)),
                {{"Done"}});
        };
    };
    shell.open<WaitingCard>(shell, "Saving a backup…", save);
}

void open_backup_loading(ui::Shell& shell, profile::Profile& profile, const std::filesystem::path& file) {
    // The copy that is kept must have the latest change.
    profile.save(shell);
    const auto load = [&shell, &profile, file, folders = profile.folders(),
                       settings = profile.settings](const std::stop_token& stop) -> WaitingCard::Sequel {
        return [&shell, &profile, restored = profile::restore_backup(file, folders, settings, stop)] {
            finish_loading(shell, profile, restored);
        };
    };
    shell.open<WaitingCard>(shell, "Loading the backup…", load);
}

void open_backup_dialog(ui::Shell& shell, std::string title, const std::string& detail,
                        std::vector<ui::Option> options) {
    const auto dialog = std::make_shared<const ui::Dialog*>();
    for (ui::Option& option : options) {
        option.accept = [&shell, dialog, then = std::move(option.accept)] {
            shell.close(**dialog);
            if (then) {
                then();
            }
        };
    }
    *dialog = &shell.open<ui::Dialog>(
        shell, ui::DialogContent{.title = std::move(title),
                                 .detail = shell.window().fullscreen() ? ui::without_paths(detail) : detail,
                                 .options = std::move(options),
                                 .outside_goes_back = true,
                                 .width = 600});
}

} // namespace tutti::app
