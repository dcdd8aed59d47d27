#include "game/app/select/select_screen.h"

#include "charts/formats/formats.h"
#include "engine/base/text.h"
#include "engine/media/music_tags.h"
#include "game/app/calibration/offer_calibration.h"
#include "game/app/select/menus.h"
#include "game/library/songs/folder_reader.h"
#include "game/library/songs/pack_import.h"
#include "game/library/songs/real_path.h"
#include "game/stage/preferences.h"

#include <utility>

namespace tutti::app {
namespace {

/// The song of one chart file, read apart from the library.
std::vector<library::SongEntry> songs_of_file(const std::filesystem::path& file,
                                              const std::filesystem::path& video_cache) {
    charts::SongFolder listing = charts::list_song_folder(charts::song_folder_of(file));
    listing.chart_files = {file};
    return library::read_folder(listing, video_cache, {.read_tags = engine::read_music_tags}).songs;
}

} // namespace

std::shared_ptr<library::Library> open_library(profile::Profile& profile, const SelectOptions& options) {
    return std::make_shared<library::Library>(profile.folders(), profile.shelf(), options.built_in,
                                              options.demos, engine::read_music_tags);
}

SelectScreen::SelectScreen(ui::Shell& shell, profile::Profile& profile, SelectOptions options)
    : MenuScreen(shell), profile_(profile),
      library_(options.library ? std::move(options.library) : open_library(profile, options)),
      selection_(profile.settings.last_song, static_cast<std::size_t>(profile.settings.last_chart)),
      awaited_(std::move(options.path)), browse_from_(std::move(options.browse_from)),
      preview_(shell.playback()),
      view_(selection_, profile.shelf(), records_, [this] { shell_.drawing().request_frame(); }),
      scores_(profile.scores()) {
    library_->rescan();
    shell_.report(profile.shelf().problem());
    selection_.consult(profile.shelf().hidden(),
                       [this](const library::ChartEntry& chart) { return records_.standing_on(chart); });
    selection_.set_folded(profile.shelf().folded_packs());
    selection_.set_query({.sort = profile.settings.sort});
    if (library::is_pack(awaited_)) {
        library_->add(std::exchange(awaited_, {}));
    } else if (std::error_code ignored; std::filesystem::is_regular_file(awaited_, ignored)) {
        const std::filesystem::path file = library::real_path(std::exchange(awaited_, {}));
        for (const library::SongEntry& song : songs_of_file(file, profile.folders().videos())) {
            selection_.visit(song, song.charts.front().file);
        }
    }
}

void SelectScreen::on_enter() {
    is_aside_ = false;
    follow_restore();
    read_bests();
    selection_.relist();
    shell_.window().set_text_input(true);
    shell_.playback().mixer().set_music_volume(stage::volumes_from(profile_.in_force()).music);
    follow_library();
    refresh();
}

void SelectScreen::on_leave() {
    step_aside();
}

void SelectScreen::on_step(HostTime now) {
    if (is_aside_) {
        return;
    }
    follow_library();
    // Not before there are songs to show behind the offer.
    if (!profile_.settings.calibration_offered && (!selection_.rows().empty() || !library_->progress())) {
        step_aside();
        offer_calibration(shell_, profile_);
        return;
    }
    preview_.step(now);
    if (fetching_.ready()) {
        try {
            library_->rescan(fetching_.take());
        } catch (const std::exception& error) {
            shell_.notify(error.what());
        }
        refresh();
    }
    if (const std::optional<library::Remarks> remarks = scores_.arrive()) {
        report(*remarks);
        refresh();
    }
    sound_scrolling(now);
    const bool has_spun = view_.spin(now);
    if (has_spun || preview_.is_busy() || view_.list().is_moving() || loading_.pending() ||
        scores_.is_pending()) {
        animate_for(std::chrono::milliseconds(50));
    }
    if (loading_.ready()) {
        finish_loading();
        refresh();
    }
}

void SelectScreen::on_draw(engine::Canvas& canvas, HostTime now) {
    view_.draw(canvas, now, preview_.frame_at(now));
    if (overlay_) {
        overlay_->draw(canvas, now);
    }
}

void SelectScreen::read_bests() {
    auto bests = profile_.scores().bests();
    report(bests);
    records_ = {std::move(bests.value), profile_.in_force()};
    scores_.outdate();
}

void SelectScreen::follow_library() {
    for (std::string& message : library_->take_messages()) {
        shell_.notify(std::move(message));
    }
    // In this order, so that a scan that is over has given its last pack and its last catalogue.
    const std::optional<library::ScanProgress> progress = library_->progress();
    if (std::filesystem::path installed = library_->take_installed(); !installed.empty()) {
        shell_.report(profile_.shelf().restore_within(installed));
        awaited_ = std::move(installed);
    }
    const std::shared_ptr<const library::Catalogue> catalogue = library_->catalogue();
    bool changed = view_.show_progress(progress);
    if (progress) {
        shell_.drawing().request_frame();
    }
    if (catalogue && catalogue != selection_.catalogue()) {
        selection_.set_catalogue(catalogue);
        changed = true;
    }
    if (catalogue && !progress && std::exchange(followed_, catalogue) != catalogue) {
        shell_.report(profile_.shelf().follow(*catalogue));
        if (!profile_.scores().follow(*catalogue).problem) {
            read_bests();
        }
        selection_.set_catalogue(catalogue);
        changed = true;
    }
    shell_.report(profile_.shelf().take_notice());
    if (!awaited_.empty() && (changed || !progress)) {
        if (const library::SongEntry* song = selection_.catalogue()->at_path(awaited_)) {
            selection_.visit(*song, utf8_of(awaited_.filename()));
            changed = true;
        }
        awaited_ = progress ? awaited_ : std::filesystem::path();
    }
    if (changed) {
        refresh();
    }
}

void SelectScreen::refresh() {
    records_.settings = profile_.in_force();
    scores_.follow(selection_.chart(), records_);
    ListFacts list{.summary = filter_summary(selection_), .is_loading = loading_.pending()};
    SongFacts facts{.song = selection_.song(),
                    .chart_index = selection_.chart_index(),
                    .is_fetching = fetching_.pending()};
    PreviewSource preview;
    if (const library::ChartEntry* chart = selection_.chart()) {
        const std::string id = facts.song->id();
        const std::filesystem::path attached = profile_.shelf().attached_audio(id);
        const std::optional<std::size_t> best = records_.best_among(scores_.all(), *chart);
        preview = preview_of(*facts.song, *chart, attached);
        facts.scores = scores_.best_and_latest(best);
        facts.has_best = best.has_value();
        facts.are_scores_read = !scores_.is_pending();
        facts.options = options_summary(profile_.settings, *chart);
        facts.has_music = chart->has_sound || !attached.empty();
        facts.has_video = !preview.video.empty();
        list.is_favourite = profile_.shelf().favourites().contains(id);
    }
    view_.show(std::move(list), std::move(facts));
    if (const std::pair place(selection_.row(), selection_.rows().size());
        std::exchange(centred_on_, place) != place) {
        view_.list().centre_on(selection_.row());
    }
    if (!is_aside_) {
        preview_.show(std::move(preview), HostClock::now());
    }
    animate_for(std::chrono::milliseconds(50));
}

} // namespace tutti::app
